// Filters the index as you type. It reads only the page's own text, and writes no markup.
"use strict";

(function () {
    const box = /** @type {HTMLInputElement} */ (document.getElementById("search"));
    const found = /** @type {HTMLElement} */ (document.getElementById("found"));
    const groups = Array.from(document.querySelectorAll("section"));
    const cards = groups.flatMap((group) => Array.from(group.querySelectorAll("a")));
    const texts = cards.map((card) => plain(`${card.textContent} ${card.dataset.words}`));

    /**
     * @param {string} text
     * @returns {string} the same without capitals or accents
     */
    function plain(text) {
        return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
    }

    /** Shows the cards that have every word. */
    function filter() {
        const words = plain(box.value).split(/\s+/).filter(Boolean);
        cards.forEach((card, index) => {
            card.hidden = !words.every((word) => texts[index].includes(word));
        });
        for (const group of groups) {
            group.hidden = !group.querySelector("a:not([hidden])");
        }
        const count = cards.filter((card) => !card.hidden).length;
        found.textContent = words.length === 0 ? "" : `${count || "None"} found`;
    }

    box.hidden = false;
    box.addEventListener("input", filter);
    window.addEventListener("pageshow", filter); // going back restores what was typed
})();
