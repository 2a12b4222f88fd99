### What a page says once the server is newer than it, in Latin American Spanish.

upgrade-ready = Hay una versión nueva. Tu partida está a salvo.
upgrade-unknown = Recarga la página para leer esta pista.
problem-outdated = Recarga la página para seguir. Tu partida está a salvo.
    .title = Hay una versión nueva
