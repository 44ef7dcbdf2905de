//! The sizes of message boxes, which the game takes from a table rather than from the text.

mod calibrate;
mod fitter;
mod hand;
pub mod measure;
mod preview;
pub mod ratio;
pub(super) mod sample;
mod settings;
pub mod table;

use std::cmp::Reverse;

use sova_engine::{Build, Intent, Part, Stock, Target};
use sova_fonts::outline::FontReplacement;
use sova_model::{
    Catalog, Error, Facts, FileContext, Flaw, Lens, Line, LineKind, Record, Records, Result, Skipped, Value,
};
use sova_unity::class;

use self::fitter::TABLE_FACT;
use super::messages::Messages;
use super::{FONTS, RESOURCES};

pub use calibrate::Calibration;
pub use fitter::{BoxFit, Fitter, stock_table};
pub use hand::{HandSize, Resized, parse_length};
pub use settings::{AutoFit, BoxError, Mode, PADDING, Rule};
pub use table::{BoxTable, Size};

/// Saves a build from searching thousands of objects for the name.
const PATH_ID_FACT: &str = "boxes/path-id";

pub struct Boxes;

/// The path id and the bytes of `IMHeightInfo`.
fn find(stock: &Stock) -> Result<Option<(i64, Vec<u8>)>> {
    let (file, path) = (stock.assets(RESOURCES)?, stock.path(RESOURCES));
    // Each name costs a read, and a table of thousands of boxes is among the largest objects.
    let mut behaviours: Vec<_> = file.of_class(class::MONO_BEHAVIOUR).collect();
    behaviours.sort_unstable_by_key(|object| (Reverse(object.size), object.path_id));
    for object in behaviours {
        if file.name(object).in_file(&path)?.is_some_and(|name| name == table::NAME) {
            return Ok(Some((object.path_id, file.read(object).in_file(&path)?)));
        }
    }
    Ok(None)
}

/// A fitter for the stock game alone, and the game's messages.
fn survey(stock: &Stock) -> Result<(Option<Fitter>, Vec<Line>)> {
    let mut catalog = Catalog::default();
    [&Messages as &dyn Part, &FONTS, &Boxes].iter().try_for_each(|part| part.read(stock, &mut catalog))?;
    Ok((Fitter::new(&catalog.lines, &catalog.facts, &Records::default()).ok(), catalog.lines))
}

/// Refuses records that Sova would not have written, as a patch from anywhere may hold.
fn check<T: Record>(records: &Records, rule: impl Fn(T) -> Result<(), BoxError>) -> Result<()> {
    records.of_kind(T::KIND).try_for_each(|(key, value)| {
        let record = value.parse().ok_or_else(|| Error::bad_record(key, Flaw::Malformed))?;
        rule(record).map_err(|reason| Error::bad_record(key, reason))
    })
}

impl Part for Boxes {
    fn read(&self, stock: &Stock, catalog: &mut Catalog) -> Result<()> {
        let Some((path_id, bytes)) = find(stock)? else {
            catalog.skipped.push(Skipped::new(table::NAME, table::TableError::BoxTableAbsent));
            return Ok(());
        };
        match BoxTable::parse(&bytes) {
            Ok(_) => {
                catalog.facts.set(TABLE_FACT, bytes);
                catalog.facts.set_json(PATH_ID_FACT, &path_id);
            }
            Err(reason) => catalog.skipped.push(Skipped::new(table::NAME, reason)),
        }
        Ok(())
    }

    fn build(&self, intent: &Intent, stock: &Stock, build: &mut Build) -> Result<()> {
        let has_records = [AutoFit::KIND, HandSize::KIND, FontReplacement::KIND]
            .iter()
            .any(|kind| intent.records.of_kind(kind).next().is_some());
        if !has_records && intent.translated(LineKind::Message).next().is_none() {
            return Ok(());
        }
        let Ok(fitter) = Fitter::new(intent.lines, intent.facts, intent.records) else { return Ok(()) };
        check(intent.records, |settings: AutoFit| settings.check(fitter.table().slots()))?;
        check(intent.records, HandSize::check)?;
        let fitted = fitter.fitted(intent.rows());
        if fitted.bytes() == fitter.table().bytes() {
            return Ok(());
        }
        let (file, path) = (stock.assets(RESOURCES)?, stock.path(RESOURCES));
        match intent.facts.json(PATH_ID_FACT).and_then(|path_id| file.object(path_id)) {
            Some(object) if file.read(object).in_file(&path)? == fitter.table().bytes() => {
                build.replace(table::NAME, Target::object(RESOURCES, "", object.path_id), fitted.bytes().to_vec());
                Ok(())
            }
            _ => Err(Error::bad_file(path, table::TableError::OtherBoxes)),
        }
    }

    fn record_kinds(&self) -> &'static [&'static str] {
        &[AutoFit::KIND, HandSize::KIND]
    }

    fn salvage(&self, patched: &Stock, stock: &Stock, records: &mut Records) -> Result<()> {
        let (Some((_, edited)), (Some(fitter), lines)) = (find(patched)?, survey(stock)?) else { return Ok(()) };
        for (key, size) in fitter.resized(fitter.table().bytes(), &edited, &lines).unwrap_or_default().sizes {
            records.put(key, Some(Value::of(&size)));
        }
        Ok(())
    }

    fn lens(&self, lines: &[Line], facts: &Facts, records: &Records) -> Option<Box<dyn Lens>> {
        // Left to itself, auto-fit makes every text fit.
        if records.single::<AutoFit>().mode != Mode::Off && records.of_kind(HandSize::KIND).next().is_none() {
            return None;
        }
        Some(Box::new(Fitter::new(lines, facts, records).ok()?))
    }

    fn describe(&self, stock: &Stock) -> Result<Vec<(String, String)>> {
        let (Some(fitter), _) = survey(stock)? else { return Ok(vec![("Boxes".into(), "none".into())]) };
        let (table, Calibration { english_slot, boxes, agreeing }) = (fitter.table(), fitter.calibration());
        let by_slot: Vec<String> = agreeing.iter().map(u32::to_string).collect();
        Ok(vec![
            ("Boxes".into(), format!("{} in {} slots, {boxes} with a text", table.entries().len(), table.slots())),
            ("English slot".into(), english_slot.to_string()),
            ("Heights that the measured model gives, by slot".into(), by_slot.join(", ")),
            ("Default fit".into(), format!("{:?}", fitter.rule()).to_lowercase()),
        ])
    }
}
