//! A game on screen: the board, a panel beside it, and below them the news, the prompt and the keys.

use noughts_core::{Cell, Game, Mark, Outcome};
use noughts_engine::Value;
use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Color, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Paragraph;

use super::board::Board;
use super::game::GameScreen;
use super::grid::Grid;
use super::help;
use super::page::{self, FAINT, Key, STRONG, TEXT_MARGIN, style_of};
use crate::picture::{is_small, value_letter};
use crate::play::session::Turn;
use crate::play::{Session, coaching, words};
use crate::text::printable;

const PANEL_WIDTH: u16 = 24;
/// The score, the column letters and three rows, which no text may take from the board.
const LEAST_BOARD_ROWS: u16 = 5;
/// The rows kept for news, so that the board stays still while it changes.
const NEWS_ROWS: u16 = 2;
const REVIEW_ROWS: u16 = 4;

pub(super) fn draw(screen: &mut GameScreen, frame: &mut Frame) {
    // A click means nothing until the board has been drawn again.
    let before = screen.grid.take();
    if let Some(mut scroll) = screen.help {
        help::draw(screen.session(), &mut scroll, frame);
        screen.help = Some(scroll);
        return;
    }
    let area = area_to_use(screen, frame.area());
    let Some(room) = page::area_with_keys(frame, area, &keys(screen)) else { return };
    let whole = screen.session().game();
    let game = coaching::cut_short(
        whole,
        screen.review.as_ref().map_or(usize::MAX, |review| review.index + 1),
    );
    let news = screen
        .review
        .as_ref()
        .map_or_else(|| screen.message.clone(), |review| review.comment(whole));

    let status = status(screen);
    let rows_for = |text: &str| page::rows_for(text, room.inner(TEXT_MARGIN).width);
    let prompt_rows = rows_for(&status.content).min(3);
    let news_rows = rows_for(&news)
        .max(if screen.review.is_some() { REVIEW_ROWS } else { NEWS_ROWS })
        .min(room.height.saturating_sub(prompt_rows + LEAST_BOARD_ROWS).max(1));
    let [top, news_area, prompt_area] =
        Layout::vertical([Fill(1), Length(news_rows), Length(prompt_rows)]).areas(room);
    frame.render_widget(page::wrapped(news), news_area.inner(TEXT_MARGIN));
    draw_prompt(status, &screen.entry, frame, prompt_area.inner(TEXT_MARGIN));

    let size = game.position().size();
    let board_room = if top.width >= Grid::least_width(size).max(24) + PANEL_WIDTH {
        // On a wide terminal, the panel stays near the board.
        let widest = (top.height * 2 * size.cols() as u16 / size.rows() as u16 + 12)
            .max(Grid::least_width(size) + 4);
        let board_width = widest.min(top.width - PANEL_WIDTH);
        let [_, board, panel, _] =
            Layout::horizontal([Fill(1), Length(board_width), Length(PANEL_WIDTH), Fill(1)])
                .areas(top);
        draw_panel(screen, frame, panel.inner(TEXT_MARGIN));
        board
    } else {
        let [score, board] = Layout::vertical([Length(1), Fill(1)]).areas(top);
        frame.render_widget(Line::styled(short_score(screen.session()), FAINT).centered(), score);
        board
    };
    let focus =
        game.moves().last().copied().filter(|_| screen.review.is_some()).unwrap_or(screen.cursor);
    let grid = Grid::fit(size, board_room, focus, before);
    draw_board(screen, frame, &game, grid);
    screen.grid = Some(grid);
}

/// The middle of a large terminal, so that the words stay near the board.
fn area_to_use(screen: &GameScreen, terminal: Rect) -> Rect {
    let (width, height) =
        (terminal.width.saturating_sub(PANEL_WIDTH), terminal.height.saturating_sub(NEWS_ROWS + 2));
    let size = screen.session().position().size();
    let board = Grid::fit(size, Rect::new(0, 0, width, height), screen.cursor, None).area;
    let (width, height) = (board.width + PANEL_WIDTH + 4, board.height + REVIEW_ROWS + 3);
    terminal.centered(Length(width.max(80)), Length(height.max(24)))
}

fn keys(screen: &GameScreen) -> Vec<Key<'static>> {
    let mut keys = match (&screen.review, screen.session().is_over()) {
        (Some(_), is_over) => {
            let mut keys = vec![("←→", "step"), ("↑↓", "faults"), ("t", "try again")];
            keys.extend(is_over.then_some(("Enter", "rematch")));
            keys
        }
        (None, true) => {
            vec![("Enter", "rematch"), ("Tab", "review"), ("^Z", "undo"), ("^S", "save")]
        }
        (None, false) if screen.session().people() == 0 => {
            vec![("Space", if screen.is_paused { "go on" } else { "pause" }), ("^S", "save")]
        }
        (None, false) => vec![
            ("Enter", "play"),
            ("Tab", "hint"),
            ("=", "values"),
            ("^Z", "undo"),
            ("^Y", "redo"),
            ("^S", "save"),
        ],
    };
    keys.extend([
        ("?", "help"),
        ("Esc", if screen.review.is_some() { "back" } else { screen.back }),
    ]);
    keys
}

fn status(screen: &GameScreen) -> Span<'static> {
    let session = screen.session();
    let mover = session.position().to_move();
    let (status, style) = match (&screen.review, session.turn()) {
        (Some(review), _) => (review.status(), STRONG),
        (None, Turn::Over(outcome)) => {
            (words::result(outcome, session.position().mark_count()), STRONG)
        }
        (None, Turn::Person) => (format!("{}:", words::whose_turn(session)), style_of(mover)),
        (None, Turn::Computer) if screen.is_paused => ("Paused.".to_owned(), STRONG),
        (None, Turn::Computer) => {
            (format!("{} is thinking.", session.label(mover)), style_of(mover))
        }
    };
    Span::styled(status, style)
}

fn draw_prompt(status: Span, entry: &str, frame: &mut Frame, row: Rect) {
    if entry.is_empty() {
        return frame.render_widget(page::wrapped(status), row);
    }
    let line = status + Span::raw(format!(" {}", printable(entry)));
    // A long entry scrolls, so that its end stays in view.
    let width = line.width().min(usize::from(u16::MAX - 1)) as u16;
    let hidden = (width + 1).saturating_sub(row.width);
    frame.render_widget(Paragraph::new(line).scroll((0, hidden)), row);
    frame.set_cursor_position((row.x + width - hidden, row.y));
}

fn short_score(session: &Session) -> String {
    let [o, x] = Mark::BOTH.map(|mark| session.score(Outcome::Won(mark)));
    format!("Wins: O {o}, X {x}. Draws: {}.", session.score(Outcome::Draw))
}

/// A player's label, with the name cut so that the mark still fits in the panel.
fn short_label(session: &Session, mark: Mark) -> String {
    const ROOM: usize = PANEL_WIDTH as usize - 8;
    let mut label = session.label(mark);
    let ending = format!("… ({mark})");
    if page::width_of(&label) > ROOM {
        while page::width_of(&label) + page::width_of(&ending) > ROOM {
            label.pop();
        }
        label += &ending;
    }
    label
}

fn draw_panel(screen: &GameScreen, frame: &mut Frame, area: Rect) {
    let session = screen.session();
    let rules = session.position().rules();
    let mut lines = vec![
        Line::styled(format!("{}, {} in a row", rules.size(), rules.in_a_row()), STRONG),
        Line::default(),
    ];
    for mark in Mark::BOTH {
        let has_turn = !screen.session().is_over() && session.position().to_move() == mark;
        let score = format!(
            "{} {:>2}  ",
            if has_turn { '▶' } else { ' ' },
            session.score(Outcome::Won(mark))
        );
        lines.push(Line::from(vec![
            score.into(),
            Span::styled(short_label(session, mark), style_of(mark)),
        ]));
    }
    lines.extend([
        Line::from(format!("  {:>2}  drawn", session.score(Outcome::Draw))),
        Line::default(),
    ]);
    lines.extend(move_list(screen, usize::from(area.height).saturating_sub(lines.len())));
    frame.render_widget(Paragraph::new(lines), area);
}

/// The last moves that fit in `rows`, or in a review those round the move on show.
fn move_list(screen: &GameScreen, rows: usize) -> Vec<Line<'static>> {
    let game = screen.session().game();
    let shown = screen.review.as_ref().map(|review| review.index);
    let end =
        shown.map_or(usize::MAX, |index| (index + 1 + rows / 2).max(rows)).min(game.moves().len());
    let line = |index: usize| {
        let cell = game.moves()[index];
        let mark = game.position().mark_at(cell).expect("a played cell has a mark");
        let flag = screen.review.as_ref().map_or("", |review| review.flag(index));
        let number = format!(
            "{}{:>3}  ",
            if shown == Some(index) { '▶' } else { ' ' },
            coaching::move_number(game, index)
        );
        Line::from(vec![
            Span::styled(number, FAINT),
            Span::styled(mark.to_string(), style_of(mark)),
            format!(" {cell} {flag}").into(),
        ])
    };
    (end.saturating_sub(rows)..end).map(line).collect()
}

fn draw_board(screen: &GameScreen, frame: &mut Frame, game: &Game, grid: Grid) {
    let session = screen.session();
    let is_in_play = screen.review.is_none() && !screen.session().is_over() && session.people() > 0;
    let note = |cell: Cell| {
        if let Some(review) = &screen.review {
            return review
                .better()
                .contains(&cell)
                .then(|| ("+".to_owned(), STRONG.fg(Color::Green)));
        }
        let values = screen.values.as_ref().filter(|_| screen.shows_values);
        if let Some(&(_, value)) =
            values.and_then(|values| values.moves().iter().find(|each| each.0 == cell))
        {
            return Some(value_note(value, grid));
        }
        let number = session
            .notation()
            .number(cell)
            .filter(|_| is_in_play && is_small(grid.size) && grid.scale.is_ruled);
        number.map(|number| (number.to_string(), FAINT))
    };
    let board = Board {
        grid,
        position: game.position(),
        last_move: game.moves().last().copied(),
        cursor: is_in_play.then_some(screen.cursor),
        hinted: screen.hinted.filter(|_| is_in_play),
        note: &note,
    };
    frame.render_widget(board, grid.area);
}

fn value_note(value: Option<Value>, grid: Grid) -> (String, Style) {
    let text = match value {
        Some(value) if grid.scale.height > 1 => value.to_string(),
        _ => value_letter(value).to_string(),
    };
    let style = match value {
        Some(Value::Win) => STRONG.fg(Color::Green),
        Some(Value::Draw) => Style::new(),
        Some(Value::Loss) => Style::new().fg(Color::Magenta),
        None => FAINT,
    };
    (text, style)
}
