var e=`### The operator's notice, and what the operator has switched off.

notice = Aviso
    .dismiss = Ocultar el aviso
off = Vuelve más tarde. Lo que ya empezaste todavía se puede terminar.
    .puzzles = El tablero diario está desactivado.
    .archive = El archivo está desactivado.
    .weekly = La edición semanal está desactivada.
    .free_play = El juego libre está desactivado.
    .mystery = Misterio está desactivado.
    .rooms = Las salas están desactivadas.
    .shared_boards = Los tableros compartidos están desactivados.
    .new_accounts = La creación de cuentas está desactivada.
    .guests = Quien ya tiene cuenta puede iniciar sesión, y cualquiera puede jugar como visitante.
    .public_rooms = Las carreras públicas están desactivadas.
problem-switched_off = Quien administra este servidor lo puso en pausa. Reintenta más tarde o juega otra cosa.
    .title = Eso está desactivado por ahora
`;export{e as default};