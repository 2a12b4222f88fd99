### A start-up that failed. Every language's copy of this file travels in the script, so keep it short.

boot-error = Revisa tu conexión e inténtalo de nuevo. Las partidas que ya empezaste están a salvo.
    .title = Hunchless no se cargó
    .again = Reintentar
