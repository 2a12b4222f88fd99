var e=`### How to play in a room, in Latin American Spanish.

guide-title = Cómo jugar en una sala
guide-open = En la página principal, elige un juego y abre una sala. Nadie necesita una cuenta.
    .title = Abre una sala.
guide-invite = Envía el enlace, muestra el código QR o dicta el código de seis caracteres. Juegan hasta 64 personas, y otras más pueden mirar.
    .title = Invita a tus amigos.
guide-start = Quien organiza elige un modo de juego y empieza una ronda. Los puntos se suman de ronda en ronda, y se puede llegar tarde.
    .title = Empieza una ronda.
guide-ways = Tres modos de juego
guide-coop = Todos juegan en un mismo tablero y ven dónde miran los demás. Señala una casilla o una pista para mostrar de qué hablas. Resolver el tablero da 5 puntos a cada persona que se quedó.
    .title = Cooperativo
guide-race = Cada quien recibe una copia del mismo tablero, sin ayudas. Un error te bloquea 3 segundos, y cada error siguiente, el doble, hasta un minuto. Quien termina primero gana 10 puntos, luego 8, y así sucesivamente.
    .title = Carrera
guide-split = Un tablero para 2 a 8 personas, pero cada pista la ve solo una. Hablen o cuenten una pista con un toque: una respuesta vale si todas sus pistas juntas la demuestran. Los puntos son como en el cooperativo.
    .title = Pistas repartidas
guide-mystery = Una sala de Misterio tiene el cooperativo, con ocho intentos para el equipo, y la carrera, con ocho para cada quien.
guide-more = Conviene saber
guide-host = Quien organiza puede cerrar la sala, aprobar a quienes llegan, apagar el chat y silenciar, renombrar o sacar a cualquiera.
    .title = Para mantener el orden.
guide-screen = Elige “Organizar sin jugar” y pon tu página en una pantalla grande. Muestra el código QR y la ronda, sin revelar las pistas de nadie.
    .title = Para una clase o una fiesta.
guide-away = Si se cae tu conexión, la página se reconecta sola. Abre el enlace de nuevo en el mismo navegador, y tus puntos seguirán ahí.
    .title = Para volver.
guide-play = Jugar con amigos
`;export{e as default};