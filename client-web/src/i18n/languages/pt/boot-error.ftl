### A start-up that failed. Every language's copy of this file travels in the script, so keep it short.

boot-error = Verifique sua conexão e tente de novo. Os jogos que você já começou estão salvos.
    .title = O Hunchless não carregou
    .again = Tentar de novo

too-old = O Hunchless precisa, no mínimo, do Safari { $safari }, do Chrome { $chrome } ou do Firefox { $firefox }. No iPhone ou iPad, qualquer navegador precisa do iOS { $ios_saf } ou posterior.
    .title = Este navegador é antigo demais
    .advice = Atualize-o ou abra esta página em outro aparelho.
