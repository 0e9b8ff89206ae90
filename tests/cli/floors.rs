//! A folder of the library uses only lower floors, by their own paths.

use std::fs;
use std::path::Path;

/// From the ground up. Within a floor, an entry may use those before it.
const ORDER: [&str; 13] = [
    "text", "random", "grid", "cpu", "testing", "story", "input", "program", "puzzle", "problems",
    "judge", "view", "fuzzing",
];

fn assert_uses_only(allowed: &[&str], path: &Path) {
    if path.is_dir() {
        return fs::read_dir(path)
            .unwrap()
            .for_each(|entry| assert_uses_only(allowed, &entry.unwrap().path()));
    }
    let text = fs::read_to_string(path).unwrap_or_default();
    for line in
        text.lines().filter(|line| !line.trim_start().starts_with("//") && !line.contains("$crate"))
    {
        for rest in line.split("crate::").skip(1) {
            let names = match rest.strip_prefix('{') {
                Some(list) => list.trim_end_matches(['}', ';']).split(", ").collect(),
                None => vec![rest.split(|c: char| !c.is_alphanumeric()).next().unwrap()],
            };
            assert!(names.iter().all(|name| allowed.contains(name)), "{}: {line}", path.display());
        }
    }
}

#[test]
fn no_folder_uses_a_higher_one_or_goes_through_the_root() {
    for (floor, name) in ORDER.into_iter().enumerate() {
        let folder = Path::new("src").join(name);
        let path = if folder.is_dir() { folder } else { folder.with_extension("rs") };
        assert!(path.exists(), "{name}");
        assert_uses_only(&ORDER[..=floor], &path);
    }
}
