//! The JSON Patch between two texts. Only the parts that differ are parsed, where a library would build two trees.

use std::collections::BTreeMap;

use serde_json::value::RawValue;
use serde_json::{Result, from_str, to_string};

/// The operations, with commas between them.
pub(super) fn between(old: &str, new: &str) -> Result<String> {
    let mut patch = Patch::default();
    patch.compare("", old, new)?;
    Ok(patch.operations.join(","))
}

#[derive(Default)]
struct Patch {
    operations: Vec<String>,
}

impl Patch {
    fn compare(&mut self, path: &str, old: &str, new: &str) -> Result<()> {
        match (old.as_bytes().first(), new.as_bytes().first()) {
            _ if old == new => Ok(()),
            (Some(b'{'), Some(b'{')) => self.compare_objects(path, from_str(old)?, from_str(new)?),
            (Some(b'['), Some(b'[')) => self.compare_arrays(path, from_str(old)?, from_str(new)?),
            _ => self.push("replace", path, Some(new)),
        }
    }

    fn compare_objects(
        &mut self,
        path: &str,
        mut old: BTreeMap<String, &RawValue>,
        new: BTreeMap<String, &RawValue>,
    ) -> Result<()> {
        let path_of = |key: &str| format!("{path}/{}", key.replace('~', "~0").replace('/', "~1"));
        for (key, new) in new {
            match old.remove(&key) {
                Some(old) if old.get() == new.get() => {}
                Some(old) => self.compare(&path_of(&key), old.get(), new.get())?,
                None => self.push("add", &path_of(&key), Some(new.get()))?,
            }
        }
        old.keys().try_for_each(|key| self.push("remove", &path_of(key), None))
    }

    /// What both end with is set aside first, so that an item which comes or goes does not move all that follow it.
    fn compare_arrays(&mut self, path: &str, mut old: Vec<&RawValue>, mut new: Vec<&RawValue>) -> Result<()> {
        while old.last().zip(new.last()).is_some_and(|(old, new)| old.get() == new.get()) {
            old.pop();
            new.pop();
        }
        for (index, new) in new.iter().enumerate() {
            match old.get(index) {
                Some(old) if old.get() == new.get() => {}
                Some(old) => self.compare(&format!("{path}/{index}"), old.get(), new.get())?,
                None => self.push("add", &format!("{path}/{index}"), Some(new.get()))?,
            }
        }
        (new.len()..old.len()).rev().try_for_each(|index| self.push("remove", &format!("{path}/{index}"), None))
    }

    fn push(&mut self, operation: &str, path: &str, value: Option<&str>) -> Result<()> {
        let value = value.map(|value| format!(r#","value":{value}"#)).unwrap_or_default();
        self.operations.push(format!(r#"{{"op":"{operation}","path":{}{value}}}"#, to_string(path)?));
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use rand::rngs::StdRng;
    use rand::seq::IndexedRandom;
    use rand::{RngExt, SeedableRng};
    use serde_json::{Value, json};

    use super::*;

    fn document(random: &mut StdRng, depth: u32) -> Value {
        let length = random.random_range(0..5);
        match random.random_range(0..if depth == 0 { 1 } else { 3 }) {
            0 => [json!(null), json!(1), json!("["), json!("{")].choose(random).unwrap().clone(),
            1 => (0..length).map(|_| document(random, depth - 1)).collect(),
            _ => {
                let key = |random: &mut StdRng| *["a", "", "a/b", "~1", "\"é\n"].choose(random).unwrap();
                (0..length).map(|_| (key(random), document(random, depth - 1))).collect()
            }
        }
    }

    fn patch(old: &Value, new: &Value) -> Value {
        format!("[{}]", between(&old.to_string(), &new.to_string()).unwrap()).parse().unwrap()
    }

    #[test]
    fn another_program_turns_the_old_document_into_the_new_by_it() {
        let mut random = StdRng::seed_from_u64(20);
        for _ in 0..5_000 {
            let (mut old, new) = (document(&mut random, 3), document(&mut random, 3));
            let patch: json_patch::Patch = serde_json::from_value(patch(&old, &new)).unwrap();
            json_patch::patch(&mut old, &patch).unwrap();
            assert_eq!(old, new);
        }
    }

    #[test]
    fn an_item_that_comes_or_goes_is_one_operation() {
        let (short, long) = (json!({ "list": [1, 3, 4] }), json!({ "list": [1, 2, 3, 4] }));
        assert_eq!(patch(&short, &long), json!([{ "op": "add", "path": "/list/1", "value": 2 }]));
        assert_eq!(patch(&long, &short), json!([{ "op": "remove", "path": "/list/1" }]));
    }
}
