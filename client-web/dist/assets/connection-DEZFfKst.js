var e=`### Connection

connection-connecting = Conectando con el servidor…
connection-reconnecting = Reconectando… Tu partida está a salvo.
connection-stuck = El servidor no acepta conexiones por ahora. Esta página sigue intentándolo.
connection-stuck-unreachable = El servidor no responde. Puede estar caído, o este dispositivo sin conexión.
connection-stuck-server_full = El servidor está lleno. Esta página seguirá en cuanto haya lugar.
connection-stuck-too_many_open = Tienes el juego abierto en demasiadas pestañas. Cierra algunas.
connection-stuck-address_full = Tu red tiene demasiadas conexiones abiertas. Cierra algunas pestañas o usa otra red.
connection-stuck-blocked = El servidor responde, pero la conexión del juego no le llega. Prueba con otra red.
connection-delayed = Servidor ocupado. Reintentando…
connection-sign-in = Iniciar sesión

## Why a session ended

ended-signed_out = Vuelve a iniciar sesión o sigue como visitante, desde cero.
    .title = Cerraste sesión
ended-signed_out_everywhere = Se eligió “Cerrar todas las sesiones” en uno de tus dispositivos. Vuelve a iniciar sesión o sigue como visitante, desde cero.
    .title = Se cerraron todas tus sesiones
ended-replaced = Tu historial está a salvo en la cuenta, pero la respuesta del servidor no llegó a este navegador. Envía el código otra vez o pide uno nuevo.
    .title = Falta terminar de iniciar sesión
ended-signed_in_elsewhere = Eso cerró la sesión en este. Tu historial está a salvo: inicia sesión también aquí o usa un código de vínculo de ese dispositivo.
    .title = Iniciaste sesión en otro dispositivo
ended-deleted = Se pidió desde la página de la cuenta, aquí o en otro dispositivo. Puedes seguir como visitante, desde cero.
    .title = Se eliminaron los datos de este perfil
ended-banned = Quien administra el servidor bloqueó este perfil, y por eso ya no estás en sus salas ni en sus clasificaciones. Si parece un error, habla con esa persona.
    .title = Te bloquearon
ended-unused = Un visitante sin partidas, salas ni ligas se borra a los siete días. Puedes empezar de nuevo.
    .title = Tu sesión de visitante venció
ended-unknown = Venció o se cerró hace mucho, o este navegador borró su cookie, que el sitio necesita. Inicia sesión o recarga la página para seguir como visitante, desde cero.
    .title = Tu sesión terminó
ended-changed = Empezó después de abrir esta página. Recarga para seguir con ella.
    .title = Este navegador tiene una sesión nueva
ended-tab-signed-in = Recarga para seguir aquí. Lo que jugaste como visitante está en tu historial.
    .title = Iniciaste sesión en otra pestaña
ended-tab-linked = { ended-tab-signed-in }
    .title = Vinculaste este dispositivo en otra pestaña
ended-tab-signed-out = { ended-signed_out }
    .title = Cerraste sesión en otra pestaña
ended-tab-deleted = Puedes seguir como visitante, desde cero.
    .title = Tus datos se eliminaron en otra pestaña
`;export{e as default};