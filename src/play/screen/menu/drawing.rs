//! How the menu looks.

use noughts_core::Mark;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::Layout;
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::{AGENT, LABEL_WIDTH, Menu, OPPONENTS, Row};
use crate::play::screen::input::Input;
use crate::play::screen::page::{self, FAINT, STRONG, style_of};
use crate::text::printable;

const WIDTH: u16 = 44;

impl Menu {
    pub(in crate::play::screen) fn draw(&mut self, frame: &mut Frame) {
        self.places.clear();
        if let Some(games) = &mut self.games {
            return games.draw(frame, &self.complaint);
        }
        let start = match self.focus {
            Row::Resume => "resume",
            Row::Games => "list",
            Row::Puzzle => "solve",
            _ => "start",
        };
        let change = match self.field() {
            Some(_) => (Input::Pasted(' '), "a name"),
            None => (Input::Arrow(0, 1), "change"),
        };
        let keys = [
            (Input::Enter, start),
            (Input::Arrow(1, 0), "choose"),
            change,
            (Input::Escape, "quit"),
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
            Span::styled("noughts", style_of(Mark::O)),
            " and ".into(),
            Span::styled("crosses", style_of(Mark::X)),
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
        let words = game.map_or(self.complaint.as_str(), |game| game.sentence);
        frame.render_widget(page::wrapped(format!("\n{words}")), complaint);
    }

    fn line(&self, row: Row) -> Line<'static> {
        let settings = &self.settings;
        let choice = |text: &str| Span::raw(format!("‹ {text} ›"));
        let field = |text: &str| {
            // The end of a long text is what is being typed.
            let text = printable(text) + if row == self.focus { "_" } else { "" };
            let hidden = text.chars().count().saturating_sub(usize::from(WIDTH) - LABEL_WIDTH - 2);
            Span::raw(text.chars().skip(hidden).collect::<String>())
        };
        let (label, value) = match row {
            Row::Resume => {
                let (_, outline) = self.last_game.clone().unwrap_or_default();
                ("Resume", Span::styled(outline, FAINT))
            }
            Row::Start => ("New game", Span::default()),
            Row::Puzzle => ("Puzzle", choice(&format!("win in {}", settings.puzzle))),
            Row::Games => ("Kept games", Span::default()),
            Row::Opponent if settings.opponent == OPPONENTS[0] => ("Against", choice("a friend")),
            Row::Opponent if settings.opponent == AGENT => ("Against", choice("a trained agent")),
            Row::AgentFile => ("  Its file", field(&settings.agent_file)),
            Row::Opponent => ("Against", choice(&format!("computer: {}", settings.opponent))),
            Row::Board => ("Board", choice(settings.game().map_or("your own", |game| game.name))),
            Row::Rule => ("  Rule", choice(settings.rule.name())),
            Row::RowsFrom => ("  Row 1 at", choice(&format!("the {}", settings.rows_from))),
            Row::Number(index) => (
                ["  Rows", "  Columns", "  In a row"][index],
                choice(&settings.board()[index].to_string()),
            ),
            Row::First => {
                ("First move", choice(["O", "X", "toss a coin"][settings.first as usize]))
            }
            Row::Name(mark) => {
                (["O's name", "X's name"][mark.index()], field(&settings.names[mark.index()]))
            }
        };
        let label = format!("{} {label:LABEL_WIDTH$}", if row == self.focus { '▶' } else { ' ' });
        let line = Line::from(vec![label.into(), value]);
        if row == self.focus { line.style(STRONG) } else { line }
    }
}
