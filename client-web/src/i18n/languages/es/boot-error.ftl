### A start-up that failed. Every language's copy of this file travels in the script, so keep it short.

boot-error = Revisa tu conexión e inténtalo de nuevo. Las partidas que ya empezaste están a salvo.
    .title = Hunchless no se cargó
    .again = Reintentar

too-old = Hunchless necesita como mínimo Safari { $safari }, Chrome { $chrome } o Firefox { $firefox }. En un iPhone o iPad, cualquier navegador necesita iOS { $ios_saf } o posterior.
    .title = Este navegador es demasiado antiguo
    .advice = Actualízalo o abre esta página en otro dispositivo.
