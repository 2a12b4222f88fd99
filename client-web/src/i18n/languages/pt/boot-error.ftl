### A start-up that failed. Every language's copy of this file travels in the script, so keep it short.

boot-error = Verifique sua conexão e tente de novo. Os jogos que você já começou estão salvos.
    .title = O Hunchless não carregou
    .again = Tentar de novo
