var e=`### What the server keeps about a player, in Latin American Spanish.

privacy-summary = Estas páginas solo se comunican con este servidor. No hay anuncios ni rastreadores, y puedes jugar a solas sin dar tu nombre ni tu correo.
privacy-site =
    .name = Este sitio
    .contact = Para contactar a quien lo administra
    .loading = Cargando el contacto, las condiciones y los plazos de este sitio…
    .failed = No se cargaron el contacto, las condiciones ni los plazos de este sitio. El resto de esta página sigue siendo válido. Revisa tu conexión e inténtalo de nuevo.
privacy-kept = Lo que guarda el servidor
    .plays = Tus partidas: cada jugada y su hora, tus resultados y tu racha.
    .name = Tu nombre, si das uno, y las salas y ligas a las que entras.
    .chat = Lo que escribes en el chat de una sala.
    .boards = Los tableros que compartes o creas, con todo lo que escribes para ellos, y qué tableros viste en una sala. Al retirar un enlace se borran sus textos, salvo la copia que tenga una denuncia.
    .reports = Las denuncias: quién hizo cada una y por qué, a quién se refiere, y una copia del nombre, de los textos del tablero o de los mensajes del chat. Eso incluye lo que otras personas dijeron alrededor de los mensajes denunciados.
    .email = Tu correo, si inicias sesión. Sirve para enviarte códigos, que pasan por el proveedor de correo de este servidor.
    .address = Tu dirección de red, en memoria, para limitar abusos. Pedir o probar un código también guarda una forma ilegible de ella durante tres horas como máximo.
    .counts = Cuántas personas jugaron cada día, cuántas ya habían venido antes y cuántas partidas terminaron. Esos totales no nombran a nadie.
privacy-browser = Lo que guarda tu navegador
    .cookie = Una cookie, que se crea cuando juegas, denuncias algo o inicias sesión por primera vez, para que el servidor te reconozca. Dura 400 días, y las visitas la renuevan.
    .storage = Tu idioma y tus ajustes, el identificador y la imagen de tu perfil, tus marcas a lápiz y tus errores, las partidas y salas que tienes en curso, lo que escribiste en un formulario o al crear un tablero, y cualquier jugada o mensaje que aún no haya llegado al servidor. Al cerrar sesión se borra todo, salvo el idioma y los ajustes.
privacy-seen = Quién ve qué
    .rankings = Cualquiera puede ver tu nombre y tus resultados en las clasificaciones. Los miembros de tus ligas también los ven en ellas.
    .rooms = Quienes están en tu sala ven tu nombre, tus jugadas y tu chat, si estás presente y qué casilla elegiste. Quien llega después ve las últimas 50 líneas del chat.
    .links = Cualquiera que tenga el enlace de tu tablero ve tu nombre y los textos del tablero. Si juegas desde un enlace, quien lo envió y quienes terminen ese tablero ven tu nombre, tu resultado y tus jugadas, y cualquiera que tenga el enlace puede ver tu nombre y tu ritmo. Quienes están en tu sala pueden saber si ya viste un tablero.
    .class = En una clase, los demás te ven con un nombre inventado. Quien abrió la clase también ve tu propio nombre, en la sala y en sus resultados, y quien organiza ve cuánto has avanzado.
    .public = En una carrera pública, personas desconocidas ven tu nombre, tu imagen y tu avance. Tu ritmo puede mostrarse después a otras personas como un fantasma sin nombre.
    .reports = Una denuncia llega a quien administra este servidor, con el nombre de quien la hizo. No se avisa a la persona denunciada.
privacy-operator = Quien administra este servidor
    .console = Su consola muestra tus nombres, salas, jugadas, resultados y tableros, y las denuncias tuyas o sobre ti. No muestra tu correo.
    .chat = La consola solo muestra el chat a través de una denuncia, y solo los mensajes que esta copió.
    .actions = Puede renombrar o bloquear a una persona, borrar su chat y retirar sus tableros. El registro de eso es permanente, y guarda el identificador de la persona, pero no su nombre.
    .database = También tiene la base de datos, así que fuera de la consola puede leer todo lo que guarda el servidor. Puede tener además sus propios registros: pregúntale.
privacy-time = Por cuánto tiempo
    .short = El chat se guarda { $period }; una sala, { $period } tras su última visita; las jugadas del juego libre y de Misterio, { $period } tras la última.
    .short-unknown = El chat, las salas sin visitas y las jugadas del juego libre y de Misterio se guardan por el tiempo que fije quien administra el servidor.
    .reports = Una denuncia y sus copias se guardan { $period }. Borrar el chat no elimina la copia de una denuncia.
    .reports-unknown = Una denuncia y sus copias se guardan por un tiempo limitado. Borrar el chat no elimina la copia de una denuncia.
    .long = Tus resultados, tus tableros y tus partidas diarias, semanales, del archivo y de tableros compartidos se guardan mientras exista tu cuenta.
    .guest = Un visitante se borra cuando termina su última sesión, o a los siete días si no tiene partida, sala, tablero ni liga. Eso se aplaza mientras figure en una denuncia y, tras un bloqueo, por el tiempo que se guarda una denuncia. Una cuenta con correo queda hasta que la elimines.
    .session = El motivo por el que terminó una sesión se guarda 90 días, para poder avisar a su dispositivo. Esa nota no dice de quién era la sesión.
    .backups = Una cuenta eliminada puede quedar hasta { $period } en las copias de seguridad de este servidor. Quien lo administra puede tener otras copias: pregúntale.
    .backups-unknown = Una cuenta eliminada puede quedar en las copias de seguridad de quien administra este servidor. Pregúntale por cuánto tiempo.
privacy-yours = Lo que puedes hacer
    .report = Denunciar un nombre, un mensaje del chat o un tablero, con el botón Denunciar que tiene cerca.
    .download = Descargar tus datos en un solo archivo, desde la página de la cuenta. Incluye las denuncias que hiciste.
    .delete = Eliminar tus datos, también ahí. Tus jugadas en salas quedan, con el nombre Visitante, hasta que esas salas caduquen.
    .delete-reports = Al eliminarlos también se borran las denuncias sobre ti, tus mensajes en cualquier denuncia, y tu nombre y tu motivo en las que hiciste.
privacy-account = Ir a tus datos
privacy-terms = Condiciones de este sitio
    .about = Las escribió quien administra este servidor.
privacy-days =
    { $days ->
        [one] 1 día
       *[other] { $days } días
    }
`;export{e as default};