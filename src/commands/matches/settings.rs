//! All that decides a run's games, as its folder keeps it. `folder.rs` describes the file.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::time::Duration;

use anyhow::bail;
use noughts_arena::{Entrant, Openings, Tournament, Who};
use noughts_core::joined;
use serde::{Deserialize, Serialize};
use which::which;

use super::Contest;
use crate::play::saved_agents::checksum;
use crate::text::printable;

const VERSION: u32 = 1;
const PLAYERS: &str = "the list of players";

#[derive(Serialize, Deserialize)]
pub(super) struct Settings {
    version: u32,
    /// The tournament's own, in hexadecimal, since TOML's numbers are too small for it.
    seed: String,
    /// Each of the others as text, under the name by which a person knows it.
    settings: BTreeMap<String, String>,
}

impl Settings {
    pub(super) fn of(Contest { tournament, names }: &Contest) -> Self {
        let Tournament { entrants, schedule, openings, sprt, margin, .. } = tournament;
        let (rules, pairings) = (openings.rules(), schedule.pairings().len());
        let mut settings = BTreeMap::new();
        let mut add = |name: &str, value: Option<String>| {
            settings.extend(value.map(|it| (name.to_owned(), it)))
        };
        let time =
            |time: Option<Duration>| time.map(|it| humantime::format_duration(it).to_string());
        add(PLAYERS, Some(joined(names, ", ")));
        add("--size", Some(rules.size().to_string()));
        add("-k", Some(rules.in_a_row().to_string()));
        add("--rule", Some(rules.rule().to_string()));
        add("--games", Some((schedule.games() / pairings).to_string()));
        add(
            "--gauntlet",
            (2 * pairings < names.len() * (names.len() - 1)).then(|| "given".to_owned()),
        );
        add("--sprt", sprt.map(|test| joined(test.hypotheses(), ",")));
        add("--margin", time(*margin));
        match openings {
            Openings::Same(_) => add("--opening-rule", openings.rule().map(|it| it.to_string())),
            Openings::Level(_) => add("--openings", Some("level".to_owned())),
            Openings::List(list) => {
                let mut sum = crc32fast::Hasher::new();
                (0..list.count()).for_each(|at| {
                    sum.update((joined(list.game(at).moves(), "") + "\n").as_bytes())
                });
                add("--openings", Some(format!("a file with the checksum {:08x}", sum.finalize())));
            }
        }
        for (Entrant { who, limits, clock, .. }, name) in entrants.iter().zip(names) {
            add(&format!("the player {name}"), by_its_file(who).or(Some(who.to_string())));
            add(&format!("{name}'s --time or --time-for"), time(limits.time));
            add(&format!("{name}'s --nodes"), limits.nodes.map(|it| it.to_string()));
            add(&format!("{name}'s --clock or --time-for"), clock.map(|it| it.to_string()));
        }
        Self { version: VERSION, seed: format!("{:016x}", tournament.seed), settings }
    }

    pub(super) fn read(text: &str) -> anyhow::Result<Self> {
        let table: toml::Table = toml::from_str(text)?;
        if table.get("version").and_then(toml::Value::as_integer) > Some(VERSION.into()) {
            bail!("it is from a newer noughts");
        }
        Ok(table.try_into()?)
    }

    pub(super) fn seed(&self) -> anyhow::Result<u64> {
        Ok(u64::from_str_radix(&self.seed, 16)?)
    }

    /// Each setting that is not as it was in the `earlier` ones, in words. The seed is not among them.
    pub(super) fn changes_from(&self, earlier: &Self) -> Vec<String> {
        let change = |name: &String| {
            let [was, is] =
                [earlier, self].map(|it| it.settings.get(name).map_or("not given", String::as_str));
            (was != is).then(|| printable(format!("{name} was {was}, and is now {is}")))
        };
        // With other players, all that goes by their names would differ too.
        let names = BTreeSet::from_iter(earlier.settings.keys().chain(self.settings.keys()));
        change(&PLAYERS.to_owned())
            .map_or_else(|| names.into_iter().filter_map(change).collect(), |it| vec![it])
    }
}

/// An agent that was trained further, or an engine that was edited or built again, is another player.
fn by_its_file(who: &Who) -> Option<String> {
    match who {
        Who::Agent(file) => {
            Some(format!("an agent with the checksum {:08x}", checksum(file.path())?))
        }
        Who::Engine(command) => {
            let (program, mut sum) = (which(command.program()).ok()?, crc32fast::Hasher::new());
            for file in [&*program].into_iter().chain(command.scripts()) {
                sum.update(&fs::read(file).ok()?);
            }
            Some(format!("{who} with the checksum {:08x}", sum.finalize()))
        }
        Who::Level(_) | Who::Strength(_) => None,
    }
}
