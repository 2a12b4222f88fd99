var e=`### What the server keeps about a player, in Latin American Spanish.

privacy-summary = Estas páginas solo se comunican con este servidor. No hay anuncios, rastreadores ni analítica, y puedes jugar a solas sin dar tu nombre ni tu correo.
privacy-kept = Lo que guarda el servidor
    .plays = Tus partidas: cada jugada y su hora, tus resultados y tu racha.
    .name = Tu nombre, si das uno, y las salas y ligas a las que entras.
    .chat = Lo que escribes en el chat de una sala.
    .boards = Los tableros que compartes o creas, con todo lo que escribes para ellos, y qué tableros viste en una sala. Al retirar un enlace se borran sus textos.
    .email = Tu correo, si inicias sesión. Sirve para enviarte códigos, que pasan por el proveedor de correo de este servidor.
    .address = Tu dirección de red, en memoria, para limitar abusos. Pedir o probar un código también guarda una forma ilegible de ella durante tres horas como máximo.
privacy-browser = Lo que guarda tu navegador
    .cookie = Una cookie, que se crea cuando juegas o inicias sesión por primera vez, para que el servidor te reconozca. Dura 400 días, y las visitas la renuevan.
    .storage = Tu idioma y tus ajustes, el identificador de tu perfil, tus marcas a lápiz y tus errores, las partidas y salas que tienes en curso, lo que escribiste en un formulario o al crear un tablero, y cualquier jugada o mensaje que aún no haya llegado al servidor. Al cerrar sesión se borra todo, salvo el idioma y los ajustes.
privacy-seen = Quién ve qué
    .rankings = Cualquiera puede ver tu nombre y tus resultados en las clasificaciones. Los miembros de tus ligas también los ven en ellas.
    .rooms = Quienes están en tu sala ven tu nombre, tus jugadas y tu chat, si estás presente y qué casilla elegiste. Quien llega después ve las últimas 50 líneas del chat.
    .links = Cualquiera que tenga el enlace de tu tablero ve tu nombre y los textos del tablero. Si juegas desde un enlace, quien lo envió y quienes terminen ese tablero ven tu nombre, tu resultado y tus jugadas, y cualquiera que tenga el enlace puede ver tu nombre y tu ritmo. Quienes están en tu sala pueden saber si ya viste un tablero.
    .operator = Quien administra este servidor puede leer todo lo que este guarda. También puede tener sus propias copias de seguridad y registros: pregúntale.
privacy-time = Por cuánto tiempo
    .short = El chat se guarda 30 días; una sala, 30 días tras su última visita; las jugadas del juego libre y de Misterio, 30 días tras la última. Quien administra el servidor puede cambiar ese número.
    .long = Tus resultados, tus tableros y tus partidas diarias, semanales, del archivo y de tableros compartidos se guardan mientras exista tu cuenta.
    .guest = Un visitante se borra cuando termina su última sesión, o a los siete días si no tiene partida, sala, tablero ni liga. Una cuenta con correo queda hasta que la elimines.
    .session = El motivo por el que terminó una sesión se guarda 90 días, para poder avisar a su dispositivo. Esa nota no dice de quién era la sesión.
privacy-yours = Lo que puedes hacer
    .download = Descargar tus datos en un solo archivo, desde la página de la cuenta.
    .delete = Eliminarlos, también ahí. Tus jugadas en salas quedan, con el nombre Visitante, hasta que esas salas caduquen.
privacy-account = Ir a tus datos
`;export{e as default};