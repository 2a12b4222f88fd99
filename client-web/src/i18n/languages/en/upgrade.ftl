### What a page says once the server is newer than it, in English.

upgrade-ready = A new version is out. Your game is safe.
upgrade-unknown = Reload the page to read this clue.
problem-outdated = Reload the page to go on. Your game is safe.
    .title = A new version is out
