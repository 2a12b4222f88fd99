### What a page says once the server is newer than it, in Brazilian Portuguese.

upgrade-ready = Saiu uma versão nova. Seu jogo está salvo.
upgrade-unknown = Recarregue a página para ler esta pista.
problem-outdated = Recarregue a página para continuar. Seu jogo está salvo.
    .title = Saiu uma versão nova
