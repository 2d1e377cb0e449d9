//! Shell completions and manual pages.

mod common;

use common::chesshall;

#[test]
fn completions_know_the_nested_commands_and_their_flags() {
    for shell in ["bash", "zsh", "fish"] {
        let (status, script, _) = chesshall(&["completions", shell], "", "");
        assert!(status == 0 && script.contains("crosstable") && script.contains("tiebreaks"), "{shell}");
    }
}

#[test]
fn each_command_gets_a_manual_page() {
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("man/man1");
    assert_eq!(chesshall(&["man-pages", folder.to_str().unwrap()], "", "").0, 0);
    let page = |name| std::fs::read_to_string(folder.join(name)).unwrap();
    assert!(page("chesshall.1").contains(r"chesshall\-swiss(1)"));
    assert!(page("chesshall-swiss-pair.1").contains("explain"));

    let (status, _, message) = chesshall(&["man-pages", "it"], "a file, not a folder", "");
    assert!(status == 2 && message.starts_with("chesshall: it: "), "{message}");
}
