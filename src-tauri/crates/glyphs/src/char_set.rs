/// A bit for each code point, for work that asks about every character of a game's text.
#[derive(Clone, Default)]
pub struct CharSet(Vec<u64>);

impl CharSet {
    #[inline]
    pub fn has(&self, character: char) -> bool {
        self.0.get(character as usize / 64).is_some_and(|word| word & bit(character) != 0)
    }

    pub fn insert(&mut self, character: char) {
        let word = character as usize / 64;
        self.0.resize(self.0.len().max(word + 1), 0);
        self.0[word] |= bit(character);
    }

    /// Keeps only what `other` has too.
    pub fn intersect(&mut self, other: &Self) {
        self.0.truncate(other.0.len());
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word &= other);
    }

    pub fn remove(&mut self, character: char) {
        if let Some(word) = self.0.get_mut(character as usize / 64) {
            *word &= !bit(character);
        }
    }
}

#[inline]
fn bit(character: char) -> u64 {
    1 << (character as u32 % 64)
}

impl Extend<char> for CharSet {
    fn extend<T: IntoIterator<Item = char>>(&mut self, characters: T) {
        characters.into_iter().for_each(|character| self.insert(character));
    }
}

impl FromIterator<char> for CharSet {
    fn from_iter<T: IntoIterator<Item = char>>(characters: T) -> Self {
        let mut set = Self::default();
        set.extend(characters);
        set
    }
}
