// What surrounds every screen: the header, the choice of language and theme, and the footer.

import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { Button, Dialog } from "./components/controls";
import { unpack } from "./content";
import { useStored } from "./device/storage";
import type { Language } from "./engine/calls";
import { LANGUAGE_NAMES, WORDS, WordsContext } from "./i18n";

interface Settings {
  /** Null until the user chooses. */
  language: Language | null;
  theme: "light" | "dark" | null;
}

interface Props {
  defaultLanguage: Language;
  navigation?: ComponentChildren;
  children: ComponentChildren;
}

export function Frame({ defaultLanguage, navigation, children }: Props): VNode {
  const { value: settings, update } = useStored<Settings>("settings", { language: null, theme: null });
  const language = settings.language && settings.language in WORDS ? settings.language : defaultLanguage;
  const [{ t }, [licences, setLicences]] = [WORDS[language], useState<string | null>(null)];
  useLayoutEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.style.colorScheme = settings.theme ?? "";
  }, [language, settings.theme]);
  const toggleTheme = (): void => {
    const isDark = settings.theme ? settings.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
    update({ theme: isDark ? "light" : "dark" });
  };
  return (
    <WordsContext.Provider value={WORDS[language]}>
      <header>
        <span class="brand">
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <path class="green" d="M12 22V13" />
            <path class="blue" d="M12 13 4.5 5" />
            <path class="red" d="M12 13l7.5-8" />
          </svg>
          Hackenbush
        </span>
        {navigation}
        <div class="row">
          <select
            aria-label={t("language")}
            value={language}
            onChange={(event) => update({ language: event.currentTarget.value as Language })}
          >
            {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
              <option value={code} lang={code}>
                {name}
              </option>
            ))}
          </select>
          <Button kind="quiet" icon="theme" label={t("theme")} onClick={toggleTheme} />
        </div>
      </header>
      <main>{children}</main>
      <footer class="soft small">
        {t("privacy")}{" "}
        <Button kind="quiet" onClick={() => void unpack("licences").text().then(setLicences)}>
          {t("licences")}
        </Button>
        {licences && (
          <Dialog title={t("licences")} onClose={() => setLicences(null)}>
            <pre lang="en" tabindex={0}>
              {licences}
            </pre>
          </Dialog>
        )}
      </footer>
    </WordsContext.Provider>
  );
}
