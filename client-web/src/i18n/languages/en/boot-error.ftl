### A start-up that failed. Every language's copy of this file travels in the script, so keep it short.

boot-error = Check your connection, then try again. Any game you have begun is safe.
    .title = Hunchless did not load
    .again = Try again
