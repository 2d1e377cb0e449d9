//! An event's results as a page to publish. It holds only what is public.

use chesshall_words::{Language, Message, Worded, message};

use super::{Board, Event, EventView, PlayerNo, RoundView, SectionTables, Stage};
use crate::Standing;
use crate::export::Table;
use crate::page::Page;

struct Writer<'a> {
    event: &'a Event,
    view: EventView,
    language: Language,
}

impl Event {
    /// The standings, the prizes and every round's results.
    pub fn publication(&self, language: Language) -> Page {
        let writer = Writer { event: self, view: self.view(), language };
        let (settings, view) = (self.settings(), &writer.view);
        let mut tables = vec![];
        for (section, (players, more)) in self.standings(None).iter().zip(self.tables()).enumerate() {
            let titled = |title: Message| match settings.section_name(section) {
                "" => language.say(&title),
                section => language.say(&message!("page-of-section", title, section)),
            };
            tables.push((titled(message!("page-teams")), writer.teams(&more)));
            tables.push((titled(message!("page-standings")), writer.players(players)));
            tables.push((titled(message!("page-clubs")), writer.clubs(&more)));
            tables.push((titled(message!("page-prizes")), writer.prizes(&more)));
        }
        tables.extend(
            view.rounds.iter().map(|it| (language.say(&message!("page-round", round = it.round)), writer.round(it))),
        );
        let stage = match view.stage {
            Stage::Finished => message!("page-final"),
            _ => message!("page-in-progress"),
        };
        let lead = [settings.venue.clone(), language.say(&stage)].into_iter().filter(|part| !part.is_empty());
        Page {
            language: language.tag().to_owned(),
            title: settings.name.clone(),
            lead: lead.collect::<Vec<_>>().join(" · "),
            tables,
        }
    }
}

impl Writer<'_> {
    fn table(&self, heading: impl IntoIterator<Item = Message>) -> Table {
        Table::new(heading.into_iter().map(|title| self.language.say(&title)))
    }

    fn name(&self, no: PlayerNo) -> String {
        self.event.state.distinct_name(no)
    }

    fn players(&self, lines: &[Standing]) -> Table {
        let settings = self.event.settings();
        let tiebreaks = lines.first().into_iter().flat_map(|line| &line.tiebreaks).map(|it| it.tiebreak.name());
        let has_categories = !settings.categories.is_empty();
        let heading = [message!("page-rank"), message!("page-name"), message!("page-club"), message!("page-points")];
        let mut table =
            self.table(heading.into_iter().chain(tiebreaks).chain(has_categories.then(|| message!("page-category"))));
        for line in lines {
            let Some(player) = self.view.players.iter().find(|player| player.no.0 == line.no) else { continue };
            let mut row =
                vec![line.rank.to_string(), self.name(PlayerNo(line.no)), player.club.clone(), line.points.to_string()];
            row.extend(line.tiebreaks.iter().map(|tiebreak| tiebreak.value.to_string()));
            let categories: Vec<&str> =
                player.categories.iter().map(|&place| &*settings.categories[place].name).collect();
            row.extend(has_categories.then(|| categories.join(", ")));
            table.rows.push(row);
        }
        table
    }

    fn teams(&self, tables: &SectionTables) -> Table {
        let mut table = self.table([
            message!("page-rank"),
            message!("page-team"),
            message!("page-match-points"),
            message!("page-game-points"),
        ]);
        for line in &tables.teams {
            let scores = [line.scores.match_points, line.scores.game_points].map(|points| points.to_string());
            table.rows.push([line.rank.to_string(), line.name.clone()].into_iter().chain(scores).collect());
        }
        table
    }

    fn clubs(&self, tables: &SectionTables) -> Table {
        let mut table = self.table([message!("page-rank"), message!("page-club"), message!("page-points")]);
        table.rows =
            tables.clubs.iter().map(|it| vec![it.rank.to_string(), it.name.clone(), it.points.to_string()]).collect();
        table
    }

    fn prizes(&self, tables: &SectionTables) -> Table {
        let mut table = self.table([message!("page-prize"), message!("page-name")]);
        let given = tables.prizes.iter().filter(|prize| prize.winner.is_some() && self.view.stage == Stage::Finished);
        table.rows = given.map(|prize| vec![prize.title.clone(), prize.name.clone()]).collect();
        table
    }

    fn round(&self, round: &RoundView) -> Table {
        let mut table = self.table([
            message!("page-board"),
            message!("page-white"),
            message!("page-result"),
            message!("page-black"),
        ]);
        let row = |board: &Board| {
            let result = board.result.map(|result| self.language.say(&result.message())).unwrap_or_default();
            let black = board.black.map_or_else(|| self.language.say(&message!("page-bye")), |no| self.name(no));
            vec![board.number.to_string(), self.name(board.white), result, black]
        };
        if !self.view.format.teams {
            table.rows = round.boards.iter().map(row).collect();
        }
        for each in round.matches.iter().filter(|_| self.view.format.teams) {
            let [white, black] = [Some(each.played.meeting.white), each.played.meeting.black].map(|no| {
                no.map_or_else(
                    || self.language.say(&message!("page-bye")),
                    |no| self.event.state.side_name(no).to_owned(),
                )
            });
            let score = each.played.meeting.black.map(|_| format!("{} : {}", each.tally.score[0], each.tally.score[1]));
            table.rows.push(vec![String::new(), white, score.unwrap_or_default(), black]);
            table.rows.extend(
                round.boards.iter().filter(|it| it.leg.is_some_and(|leg| leg.of == each.played.number)).map(row),
            );
        }
        table
    }
}
