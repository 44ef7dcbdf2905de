//! Numbers that differ from the source's. Writing one out in words, or the local way, is no change.

use std::ops::Range;

use sova_project::text::Marked;

use super::{Finding, Issue, Subject};

/// Up to here, and when they are round, prose spells numbers out.
const LARGEST_SPELLED_OUT: u32 = 20;

/// Parts of the Ukrainian words for the tens, hundreds and thousands, which most larger numbers in words have.
const NUMERALS: [&str; 9] = ["дцят", "десят", "сорок", "яност", "двісті", "триста", "чотириста", "сот ", "тисяч"];

/// Digits with what separates them: `1,000`, `1 000`, `3.5`, `17:00`.
struct Number {
    range: Range<usize>,
    groups: Vec<String>,
}

pub fn changed(it: &Subject) -> Option<Finding> {
    let wanted = numbers(&it.source);
    if wanted.is_empty() {
        return None;
    }
    let found = numbers(&it.text);
    let source = it.source.text;
    let hours = |number: &Number| {
        let after = source[number.range.end..].trim_start().get(..2).unwrap_or_default();
        let hour = number.groups[0].parse::<u32>().ok().filter(|hour| *hour <= 12)?;
        (after.eq_ignore_ascii_case("pm") || after.eq_ignore_ascii_case("p.")).then(|| (hour + 12).to_string())
    };
    let on_a_24_hour_clock = |wanted: &Number, found: &Number| hours(wanted).as_ref() == found.groups.first();
    let kept = |number: &Number| number.is_among(&found) || found.iter().any(|other| on_a_24_hour_clock(number, other));
    let known =
        |number: &Number| number.is_among(&wanted) || wanted.iter().any(|other| on_a_24_hour_clock(other, number));

    let added: Vec<_> = found.iter().filter(|number| !known(number)).map(|number| number.range.clone()).collect();
    let in_words = |number: &Number| {
        number.may_be_spelled_out() || NUMERALS.iter().any(|part| it.text.text.to_lowercase().contains(part))
    };
    let lost = wanted.iter().filter(|number| !kept(number) && (!added.is_empty() || !in_words(number)));
    let numbers: Vec<_> = lost.map(|number| source[number.range.clone()].to_owned()).collect();
    (!numbers.is_empty()).then(|| Finding::new(Issue::ChangedNumbers { numbers: numbers.join(", ") }, added))
}

impl Number {
    fn is_among(&self, others: &[Self]) -> bool {
        let bare = |group: &String| group.trim_start_matches('0').to_owned();
        let has_group =
            |group: &String| others.iter().any(|other| other.groups.iter().any(|it| bare(it) == bare(group)));
        let digits = |number: &Self| bare(&number.groups.concat());
        // Group by group, a date may be written in another order and `9:00` as `9`.
        let by_group = self.groups.iter().enumerate().all(|(index, it)| (index > 0 && it == "00") || has_group(it));
        by_group || others.iter().any(|other| digits(other) == digits(self))
    }

    fn may_be_spelled_out(&self) -> bool {
        let digits = self.groups.concat();
        let digits =
            digits.strip_suffix("00").filter(|_| self.groups.last().is_some_and(|it| it == "00")).unwrap_or(&digits);
        digits.parse().is_ok_and(|value: u32| value <= LARGEST_SPELLED_OUT) || digits.trim_end_matches('0').len() == 1
    }
}

fn numbers(text: &Marked) -> Vec<Number> {
    let mut numbers: Vec<Number> = Vec::new();
    let mut groups: Vec<(Range<usize>, String)> = Vec::new();
    for (at, c, digit) in text.text.char_indices().filter_map(|(at, c)| Some((at, c, digit(c)?))) {
        match groups.last_mut() {
            _ if text.in_tag(at) => {}
            Some((range, digits)) if range.end == at => {
                range.end += c.len_utf8();
                digits.push(digit);
            }
            _ => groups.push((at..at + c.len_utf8(), digit.into())),
        }
    }
    for (range, digits) in groups {
        let joins = |number: &&mut Number| match &text.text[number.range.end..range.start] {
            "." | "," | ":" | "/" => true,
            " " | "\u{A0}" | "\u{202F}" | "\u{2009}" | "'" | "’" => digits.len() == 3,
            _ => false,
        };
        if let Some(number) = numbers.last_mut().filter(joins) {
            number.range.end = range.end;
            number.groups.push(digits);
        } else {
            numbers.push(Number { range, groups: vec![digits] });
        }
    }
    // Thousands are one group, so that `1,000` is not taken for `1` or `100`.
    for number in &mut numbers {
        if number.groups.len() > 1 && number.groups[1..].iter().all(|group| group.len() == 3) {
            number.groups = vec![number.groups.concat()];
        }
    }
    numbers
}

/// Western, Arabic, Persian, Devanagari and full-width digits, as the Western one.
fn digit(c: char) -> Option<char> {
    let zero = match c {
        '0'..='9' => return Some(c),
        '٠'..='٩' => '٠',
        '۰'..='۹' => '۰',
        '०'..='९' => '०',
        '０'..='９' => '０',
        _ => return None,
    };
    char::from_digit(c as u32 - zero as u32, 10)
}
