import { useLayoutEffect, useRef, useState } from "preact/hooks";
import * as say from "#catalogue";
import { picture } from "../art/pictures";
import { useAddress } from "../state/address";
import { practiceScreen } from "../state/practice";
import { ANALYSIS } from "../state/recent";
import { OPENINGS } from "../state/shelf";
import { TOPICS } from "../state/topics";
import { languageSlot } from "../storage/slots";
import { LANGUAGES, type Language, speak, t } from "../text/language";
import { Analysis } from "./analysis/Analysis";
import { Icon } from "./common/Button";
import { useMeasure } from "./common/scrolling";
import { BackupOffer, UnsavedWarning } from "./Keeping";
import { Home, NIM, NimMenu, PRACTICE, PracticeMenu } from "./Menus";
import { Openings } from "./openings/Openings";
import { Play } from "./play/Play";
import { PracticeScreen } from "./practice/PracticeScreen";
import { RECENT, RecentList } from "./Recent";

const TITLES = {
  [NIM]: say.kNim,
  [ANALYSIS]: say.kAnalysis,
  [PRACTICE]: say.kPractice,
  [OPENINGS]: say.kOpenings,
  [RECENT]: say.kRecent,
};
const SCREENS = [
  "",
  ...Object.keys(TITLES),
  ...TOPICS.flatMap(({ name }) => [name, practiceScreen(name)]),
];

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
  const topic = TOPICS.find(({ name }) => name === screen);
  const practised = TOPICS.find(({ name }) => practiceScreen(name) === screen);
  const name =
    (topic ?? practised)?.title ?? Object.entries(TITLES).find(([each]) => each === screen)?.[1];
  const plainTitle = name ? t(name) : "Misère";
  const title = practised ? t(say.kPracticeOf, plainTitle) : plainTitle;
  const above = practised ? PRACTICE : topic?.isNim ? NIM : "";

  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.title = name ? `${title} · Misère` : title;
  }, [language, name, title]);
  const visits = visit?.number ?? 0;
  useLayoutEffect(() => {
    if (visits > 1) heading.current?.focus();
    scrollTo({ top: 0 });
  }, [visits]);

  // The first screenful of a game is what these leave.
  const heights = (name: string) => (box: HTMLElement) =>
    document.body.style.setProperty(name, `${box.offsetHeight}px`);
  const warning = useMeasure<HTMLDivElement>(heights("--warning"), [!visit]);
  const top = useMeasure<HTMLDivElement>(heights("--heading"), [!visit]);

  if (!visit) return null;
  const choose = (chosen: Language) => {
    languageSlot.write(chosen);
    setLanguage(chosen);
  };
  return (
    <>
      <div ref={warning} class="warning">
        <UnsavedWarning key={language} />
      </div>
      <div ref={top} class="heading">
        <header class={screen ? "" : "welcome"}>
          {screen ? (
            <a class="button" href={`#${above}`} aria-label={t(say.kBack)}>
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
        {visit.problem && (
          <p class="refusal" role="alert">
            {visit.problem}
          </p>
        )}
      </div>
      <main key={`${visit.number} ${language}`}>
        {screen === "" && <Home />}
        {screen === NIM && <NimMenu />}
        {screen === ANALYSIS && <Analysis goTo={goTo} />}
        {screen === PRACTICE && <PracticeMenu />}
        {screen === OPENINGS && <Openings goTo={goTo} />}
        {screen === RECENT && <RecentList goTo={goTo} />}
        {topic && <Play topic={topic} />}
        {practised && <PracticeScreen topic={practised} />}
        {screen !== RECENT && <BackupOffer />}
      </main>
    </>
  );
}
