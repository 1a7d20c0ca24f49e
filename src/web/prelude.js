// Runs before a page's own script. It tells a browser that is too old so, and gives the rest the methods they lack.
// biome-ignore-all lint/complexity/useArrowFunction lint/complexity/useOptionalChain: any browser must be able to read it
(function () {
  function tooOld() {
    document.body.innerHTML =
      '<main class="splash"><h1>Small Hours</h1><p role="alert">This browser is too old for Small Hours. Update it, or use another: OLDEST, or any later one.</p></main>';
  }

  // biome-ignore format: a comma after the last argument is too new
  function supply(name, method) {
    if (!(name in [])) Object.defineProperty(Array.prototype, name, { value: method, writable: true, configurable: true });
  }

  if (!(window.HTMLDialogElement && [].findLast && Object.hasOwn && CSS.supports("height", "1dvh"))) return tooOld();

  window.addEventListener("error", function (event) {
    var app = document.getElementById("app");
    if (event.error instanceof SyntaxError && app && !app.firstChild) tooOld();
  });

  supply("toReversed", function () {
    return Array.from(this).reverse();
  });
  supply("toSorted", function (compare) {
    return Array.from(this).sort(compare);
  });
  supply("toSpliced", function () {
    var copy = Array.from(this);
    // biome-ignore lint/complexity/noArguments: rest parameters are too new
    copy.splice.apply(copy, arguments);
    return copy;
  });
  supply("with", function (index, value) {
    var copy = Array.from(this);
    if (index >= copy.length || index < -copy.length) throw new RangeError("Invalid index");
    copy.splice(index, 1, value);
    return copy;
  });
})();
