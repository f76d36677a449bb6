import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "#catalogue";
import { picture } from "../art/pictures";
import { useAddress } from "../state/address";
import { LESSONS } from "../state/lessons";
import { ANALYSIS } from "../state/link";
import { languageSlot } from "../state/storage";
import { LANGUAGES, type Language, speak, t } from "../text/language";
import { Analysis } from "./analysis/Analysis";
import { Icon } from "./common/Button";
import { Home, NIM, NimMenu } from "./Menus";
import { Play } from "./play/Play";

const SCREENS = ["", NIM, ANALYSIS, ...LESSONS.map(({ name }) => name)];

function firstLanguage(): Language {
  const wanted = navigator.languages.map((name) => name.slice(0, 2).toLowerCase());
  const known = wanted.find((code) => LANGUAGES.some((each) => each === code));
  return languageSlot.read() ?? (known === "hu" ? "hu" : "en");
}

export function App() {
  const [language, setLanguage] = useState(firstLanguage);
  speak(language);
  const [visit, goTo] = useAddress(SCREENS);
  const heading = useRef<HTMLHeadingElement>(null);
  const screen = visit?.screen ?? "";
  const lesson = LESSONS.find(({ name }) => name === screen);
  const name = lesson?.title ?? { [NIM]: say.kNim, [ANALYSIS]: say.kAnalysis }[screen];
  const title = name ? t(name) : "Misère";

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = name ? `${title} · Misère` : title;
  }, [language, name, title]);
  const visits = visit?.number ?? 0;
  useLayoutEffect(() => {
    if (visits > 1) heading.current?.focus();
    scrollTo({ top: 0 });
  }, [visits]);

  if (!visit) return null;
  const choose = (chosen: Language) => {
    languageSlot.write(chosen);
    setLanguage(chosen);
  };
  return (
    <>
      <header class={screen ? "" : "welcome"}>
        {screen ? (
          <a class="button" href={lesson?.isNim ? `#${NIM}` : "#"} aria-label={t(say.kBack)}>
            <Icon name="back" />
          </a>
        ) : (
          <img src={picture("rabbit")} alt="" />
        )}
        <h1 ref={heading} tabIndex={-1}>
          {title}
        </h1>
        <fieldset class="languages" aria-label={t(say.kLanguageChoice)}>
          {LANGUAGES.map((each) => (
            <button
              key={each}
              type="button"
              lang={each}
              aria-label={`${each.toUpperCase()}, ${say.kLanguageName[each]}`}
              aria-pressed={each === language}
              onClick={() => choose(each)}
            >
              {each.toUpperCase()}
            </button>
          ))}
        </fieldset>
      </header>
      <main key={`${visit.number} ${language}`}>
        {visit.problem && (
          <p class="refusal" role="alert">
            {visit.problem}
          </p>
        )}
        {screen === "" && <Home />}
        {screen === NIM && <NimMenu />}
        {screen === ANALYSIS && <Analysis goTo={goTo} />}
        {lesson && <Play lesson={lesson} />}
      </main>
    </>
  );
}
