var e=`### Reporting to the operator, in Latin American Spanish.

report = Denunciar

## Each kind of report

report-chat = Denunciar un mensaje
    .which = ¿Qué mensaje? El más reciente va primero.
    .evidence = Quien administra este servidor recibe este mensaje, el nombre de quien lo escribió y el chat que lo rodea.
report-member = Denunciar a alguien
    .which = ¿A quién?
    .board = Para denunciar los textos de este tablero, elige a quien organiza.
    .evidence = Quien administra este servidor recibe este nombre, sus últimos mensajes y el chat que los rodea.
report-name = Denunciar un nombre
    .which = ¿Qué nombre?
    .evidence = Quien administra este servidor recibe este nombre.
report-board = Denunciar este tablero
    .from = de { $name }
    .again = El botón Denunciar no se cargó. Reintentar
    .evidence = Quien administra este servidor recibe el nombre de quien lo envió y los textos que haya escrito para él.

## The dialog

report-search = Buscar
    .none = No hay coincidencias. Prueba con menos letras.
report-next = Siguiente
    .unchosen = Primero elige una opción de la lista.
report-back = Atrás
report-reason = ¿Cuál es el problema? (opcional)
    .too-long = Te pasaste por { $count }. Caben { $most } caracteres en el motivo.
report-readers = También ve tu nombre y tu motivo. No se avisa a la persona denunciada.
    .visitor = Al enviar pasas a ser visitante aquí, y se crea una cookie.
report-send = Enviar
report-sent = Denuncia enviada
    .about = Gracias. Quien administra este servidor ya puede leerla. No se quita nada a menos que intervenga, y no recibirás respuesta aquí.
report-round-started = Empezó una ronda.
report-draft-kept = Si cierras esto, tu motivo se guarda para después.

## Refusals

problem-report-not_found = Ya se quitó, o la persona ya no está o ya fue bloqueada. Puedes cerrar esto.
    .title = No queda nada que denunciar
problem-report-bad_request = No puedes denunciarte. Si es otra persona, acorta el motivo y envíalo de nuevo.
    .title = La denuncia fue rechazada
why-report-rate_limited = Este servidor limita cuántas denuncias y visitantes nuevos acepta en poco tiempo.
`;export{e as default};