//! The manual's pages as Markdown. The web app's build turns them into HTML.
