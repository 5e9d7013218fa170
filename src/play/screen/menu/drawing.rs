//! How the menu looks.

use noughts_core::Mark;
use noughts_session::{ReadyMade, Seat};
use noughts_words::{Phrase, game};
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{AGENT, LABEL_WIDTH, Menu, Row};
use crate::play::screen::input::Input;
use crate::play::screen::page::{self, FAINT, STRONG, style_of};
use crate::text::printable;
use crate::words::{say, words};

const WIDTH: u16 = 44;

impl Menu {
    pub(in crate::play::screen) fn draw(&mut self, frame: &mut Frame) {
        self.places.clear();
        if let Some(games) = &mut self.games {
            return games.draw(frame, &self.complaint);
        }
        let start = match self.focus {
            Row::Resume => "screen-do-resume",
            Row::Games => "screen-do-list",
            Row::Puzzle => "screen-do-solve",
            _ => "screen-do-start",
        };
        let change = match self.field() {
            Some(_) => (Input::Pasted(' '), "screen-do-a-name"),
            None => (Input::Arrow(0, 1), "screen-do-change"),
        };
        let keys = [
            (Input::Enter, start),
            (Input::Arrow(1, 0), "screen-do-choose"),
            change,
            (Input::Escape, "screen-do-quit"),
        ];
        let Some(room) = self.buttons.draw(frame, frame.area(), &keys) else { return };
        let rows = self.rows();
        let [_, room, _] = Layout::horizontal([Fill(1), Length(WIDTH), Fill(1)]).areas(room);
        // In a low terminal, the rows scroll to keep the focus in view.
        let focus = rows.iter().position(|&row| row == self.focus).unwrap_or_default();
        let hidden = (focus + 1).saturating_sub(room.height.into());
        let height = (rows.len() as u16).min(room.height);
        let spare = room.height.saturating_sub(height);
        let [_, title, list, complaint] = Layout::vertical([
            Length(spare.saturating_sub(2) / 3),
            Length(spare.min(2)),
            Length(height),
            Fill(1),
        ])
        .areas(room);
        let name = vec![
            "  ".into(),
            Span::styled(say!("screen-noughts"), style_of(Mark::O)),
            format!(" {} ", say!("screen-and")).into(),
            Span::styled(say!("screen-crosses"), style_of(Mark::X)),
        ];
        frame.render_widget(Line::from(name), title);
        for (row, place) in rows.into_iter().skip(hidden).zip(list.rows()) {
            frame.render_widget(Paragraph::new(self.line(row)), place);
            self.places.push((row, place));
        }
        let game = self
            .settings
            .game()
            .filter(|_| self.complaint.is_empty() && self.settings.opponent != AGENT);
        let about = |game: ReadyMade| say!("game-about-ready-made", rule = game.rules.rule());
        let text = game.filter(has_a_name).map_or(self.complaint.clone(), about);
        frame.render_widget(page::wrapped(format!("\n{text}")), complaint);
    }

    fn line(&self, row: Row) -> Line<'static> {
        let settings = &self.settings;
        let choice = |text: String| Span::raw(format!("‹ {text} ›"));
        let field = |text: &str| {
            // The end of a long text is what is being typed.
            let text = printable(text) + if row == self.focus { "_" } else { "" };
            let hidden = text.chars().count().saturating_sub(usize::from(WIDTH) - LABEL_WIDTH - 2);
            Span::raw(text.chars().skip(hidden).collect::<String>())
        };
        let (label, value) = match row {
            Row::Resume => {
                let (_, outline) = self.last_game.clone().unwrap_or_default();
                (say!("screen-resume"), Span::styled(outline, FAINT))
            }
            Row::Start => (say!("screen-new-game"), Span::default()),
            Row::Puzzle => {
                (say!("screen-puzzle"), choice(say!("screen-win-in", moves = settings.puzzle)))
            }
            Row::Games => (say!("screen-games"), Span::default()),
            Row::Opponent => (say!("screen-against"), choice(opponent_name(&settings.opponent))),
            Row::AgentFile => (say!("screen-its-file"), field(&settings.agent_file)),
            Row::Board => (say!("screen-board"), choice(game_name(settings.game()))),
            Row::Rule => (say!("screen-rule"), choice(words(game::rule(settings.rule)))),
            Row::RowsFrom => {
                (say!("screen-row-1"), choice(say!("screen-edge", edge = settings.rows_from)))
            }
            Row::Number(index) => {
                let key = ["screen-rows", "screen-columns", "screen-in-a-row"][index];
                (
                    words(Phrase::message(key, Vec::new())),
                    choice(settings.board()[index].to_string()),
                )
            }
            Row::First => (
                say!("screen-first-move"),
                choice(say!("screen-first", first = Phrase::choice(settings.first))),
            ),
            Row::Name(mark) => (say!("screen-name", mark), field(&settings.names[mark.index()])),
        };
        let is_a_detail =
            matches!(row, Row::AgentFile | Row::Number(_) | Row::Rule | Row::RowsFrom);
        let label = if is_a_detail { format!("  {label}") } else { label };
        let label = format!("{} {label:LABEL_WIDTH$}", if row == self.focus { '▶' } else { ' ' });
        let line = Line::from(vec![label.into(), value]);
        if row == self.focus { line.style(STRONG) } else { line }
    }
}

fn opponent_name(opponent: &str) -> String {
    match opponent {
        Seat::PERSON => say!("screen-a-friend"),
        AGENT => say!("screen-an-agent"),
        level => say!("screen-a-computer", level = game::computer(level)),
    }
}

fn has_a_name(game: &ReadyMade) -> bool {
    ReadyMade::all().contains(game)
}

fn game_name(game: Option<ReadyMade>) -> String {
    let Some(game @ ReadyMade { rules, .. }) = game else { return say!("screen-own-board") };
    match rules.size() {
        _ if has_a_name(&game) => say!("game-ready-made", rule = rules.rule()),
        size if size.rows() == rules.in_a_row() => size.to_string(),
        _ => words(game::board(rules)),
    }
}
