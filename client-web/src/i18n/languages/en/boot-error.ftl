### A start-up that failed. Every language's copy of this file travels in the script, so keep it short.

boot-error = Check your connection, then try again. Any game you have begun is safe.
    .title = Hunchless did not load
    .again = Try again

too-old = Hunchless needs at least Safari { $safari }, Chrome { $chrome } or Firefox { $firefox }. On an iPhone or iPad, every browser needs iOS { $ios_saf } or later.
    .title = This browser is too old
    .advice = Update it, or open this page on another device.
