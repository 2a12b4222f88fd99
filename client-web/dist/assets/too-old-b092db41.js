// Tells a browser that is too old for the game so, in place of the page. This is ES5 and imports nothing,
// since such a browser may not even parse the bundle. The build calls it with each language's words.
/* exported refuseIfTooOld */
function refuseIfTooOld(wordsByLanguage) {
  // Container queries came in Safari 16.0 and Chrome 105, and Intl.Segmenter in Firefox 125.
  var isNewEnough =
    window.CSS &&
    CSS.supports("container-type", "size") &&
    CSS.supports("selector(:has(a))") &&
    window.AbortSignal &&
    AbortSignal.timeout &&
    window.Intl &&
    Intl.Segmenter;
  if (isNewEnough) return;

  function chosenLanguage() {
    try {
      return localStorage.getItem("hunchless.language") || [];
    } catch (blocked) {
      return [];
    }
  }

  function add(parent, tag, text) {
    var element = parent.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }

  var language = []
    .concat(chosenLanguage(), navigator.languages || navigator.language || [], "en")
    .map(function (tag) {
      return tag.toLowerCase().split("-")[0];
    })
    .filter(function (base) {
      return Object.keys(wordsByLanguage).indexOf(base) >= 0;
    })[0];
  var words = wordsByLanguage[language];

  document.documentElement.lang = language;
  // The bundle does not start without this element.
  document.body.removeChild(document.getElementById("app"));
  var main = add(document.body, "main", "");
  main.className = "booting";
  var notice = add(main, "div", "");
  notice.className = "stack";
  notice.setAttribute("role", "alert");
  add(notice, "h1", words.title);
  add(notice, "p", words.needs);
  add(notice, "p", words.advice);
}
refuseIfTooOld({"en":{"title":"This browser is too old","needs":"Hunchless needs at least Safari 16, Chrome 105 or Firefox 125. On an iPhone or iPad, every browser needs iOS 16 or later.","advice":"Update it, or open this page on another device."},"es":{"title":"Este navegador es demasiado antiguo","needs":"Hunchless necesita como mínimo Safari 16, Chrome 105 o Firefox 125. En un iPhone o iPad, cualquier navegador necesita iOS 16 o posterior.","advice":"Actualízalo o abre esta página en otro dispositivo."},"pt":{"title":"Este navegador é antigo demais","needs":"O Hunchless precisa, no mínimo, do Safari 16, do Chrome 105 ou do Firefox 125. No iPhone ou iPad, qualquer navegador precisa do iOS 16 ou posterior.","advice":"Atualize-o ou abra esta página em outro aparelho."}});
