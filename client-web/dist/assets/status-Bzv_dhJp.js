var e=`### The operator's notice, and what the operator has switched off.

notice = Aviso
    .dismiss = Ocultar o aviso
off = Volte mais tarde. O que você já começou ainda pode ser terminado.
    .puzzles = O tabuleiro diário está desativado.
    .archive = O arquivo está desativado.
    .weekly = A edição semanal está desativada.
    .free_play = O jogo livre está desativado.
    .mystery = O Mistério está desativado.
    .rooms = As salas estão desativadas.
    .shared_boards = Os tabuleiros compartilhados estão desativados.
    .new_accounts = A criação de contas está desativada.
    .guests = Quem já tem conta ainda pode entrar, e qualquer pessoa pode jogar como visitante.
    .public_rooms = As corridas públicas estão desativadas.
problem-switched_off = Quem administra este servidor fez uma pausa. Tente mais tarde ou jogue outra coisa.
    .title = Isso está desativado por enquanto
`;export{e as default};