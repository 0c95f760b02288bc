// The five screens, and the address that chooses among them.

import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Icon } from "./components/icon";
import { Warning } from "./components/messages";
import type { SiteContent } from "./content";
import { readLink, type SharedPosition } from "./device/link";
import type { NamedBytes } from "./engine/calls";
import { Frame } from "./frame";
import { browserLanguage, useWords } from "./i18n";
import { Draw } from "./screens/draw";
import { Grade } from "./screens/grade/grade";
import { Play } from "./screens/play/play";
import { Practise } from "./screens/practise/practise";
import { Write } from "./screens/write/write";

const SCREENS = ["play", "draw", "practise", "write", "grade"] as const;

type Screen = (typeof SCREENS)[number];

interface Route {
  screen: Screen;
  /** What follows `/` in the address. */
  part: string;
  linked: SharedPosition | null;
  isLinkDamaged: boolean;
}

function readRoute(): Route {
  const [, name, part = "", query] = /^#([^/?]*)(?:\/([^?]*))?(?:\?(.*))?/.exec(location.hash) ?? [];
  const screen = SCREENS.find((other) => other === name) ?? "play";
  const linked = query === undefined ? null : readLink(query);
  // The sketchpad keeps its own drawing, which a reload must not replace with the link's.
  if (screen === "draw" && linked) history.replaceState(null, "", "#draw");
  return { screen, part, linked, isLinkDamaged: query !== undefined && !linked };
}

interface Props {
  content: SiteContent;
  page: NamedBytes;
}

export function Site(props: Props): VNode {
  const [route, setRoute] = useState(readRoute);
  useEffect(() => {
    const follow = (): void => setRoute(readRoute());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);
  return (
    <Frame defaultLanguage={browserLanguage()} navigation={<Tabs current={route.screen} />}>
      <Screens {...props} route={route} />
    </Frame>
  );
}

function Tabs({ current }: { current: Screen }): VNode {
  const { t } = useWords();
  return (
    <nav aria-label={t("tabs")}>
      {SCREENS.map((screen) => (
        <a href={`#${screen}`} aria-current={screen === current ? "page" : undefined}>
          <Icon name={screen} />
          {t(`tab-${screen}`)}
        </a>
      ))}
    </nav>
  );
}

/** A screen that has been opened is only hidden when another is, so that its work stays. */
function Screens({ content, page, route }: Props & { route: Route }): VNode {
  const { t } = useWords();
  const opened = useRef(new Map<Screen, Route>()).current.set(route.screen, route);
  const firstRoute = useRef(route);
  useLayoutEffect(() => {
    document.title = `${t(`tab-${route.screen}`)} · Hackenbush`;
  }, [route, t]);
  useLayoutEffect(() => {
    if (route === firstRoute.current) return;
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    document.querySelector<HTMLElement>(".screen:not([hidden])")?.focus({ preventScroll: true });
    scrollTo({ top: 0 });
  }, [route]);
  const screens: Record<Screen, (route: Route) => VNode> = {
    play: ({ linked }) => <Play linked={linked} />,
    draw: ({ linked }) => <Draw linked={linked} />,
    practise: ({ part }) => <Practise course={content.course} part={part} />,
    write: () => <Write starter={content.starter} page={page} />,
    grade: () => <Grade sample={content.sample} />,
  };
  return (
    <>
      {route.isLinkDamaged && <Warning text={t("link-damaged")} />}
      {[...opened].map(([screen, own]) => (
        <div key={screen} class="screen" tabindex={-1} hidden={screen !== route.screen}>
          {screens[screen](own)}
        </div>
      ))}
    </>
  );
}
