"""Checks the product's HTML pages in a browser with no script and no network, and its LaTeX as compiled PDF."""

import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

BINARY = sys.argv[1]
PUZZLES = Path("puzzles").resolve()
AWKWARD = Path("tests/cli/pages/awkward.hb").resolve()
# These texts look like HTML or LaTeX markup, and must be shown unchanged.
LITERALS = ["[2 marks]", "<script>alert(1)</script>", "R&D", "100%", r"\input{missing}", r"$\input{missing}$"]
# Each page is checked at these two viewport widths, in pixels.
PHONE, DESK = 320, 1000
# Seven small puzzles, and the answers to 25 variants, must print on this many pages.
MOST_PAGES = {"seven": 2, "class-answers": 3}
# These flags turn off Chromium's GPU use and background network traffic.
QUIET = ["--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync"]

# This JavaScript function lists the layout, safety and accessibility problems of the open page.
FAULTS = """() => {
  const faults = [];
  if (document.documentElement.scrollWidth > innerWidth) faults.push('it scrolls sideways');
  if (document.querySelector('script, img, link, iframe, [src], [href]')) faults.push('it has active content');
  for (const svg of document.querySelectorAll('svg')) {
    const frame = svg.getBoundingClientRect();
    if (!svg.querySelector('title')?.textContent) faults.push('a picture has no alternative text');
    if (frame.width < 8 || frame.right > innerWidth) faults.push('a picture is out of sight');
    const numbers = [...svg.querySelectorAll('text')].map(text => text.getBBox());
    const meet = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && Math.abs(a.y - b.y) < 11;
    if (numbers.some((a, i) => numbers.slice(0, i).some(b => meet(a, b)))) faults.push('edge numbers collide');
  }
  return faults;
}"""


def run(*command: object, folder: Path, codes: tuple[int, ...] = (0,)) -> str:
    words = [str(word) for word in command]
    done = subprocess.run(words, cwd=folder, capture_output=True, check=False, errors="replace", timeout=300)
    assert done.returncode in codes, f"{words}\n{done.stdout[-2000:]}\n{done.stderr}"
    return done.stdout


def write_counted_pages(folder: Path) -> None:
    """Writes the documents that are named in MOST_PAGES."""
    run(BINARY, "generate", "--count", "7", "-o", "seven.hb", folder=folder)
    (folder / "roster.csv").write_text("id,name\n" + "".join(f"{n},Sample Student {n}\n" for n in range(25)))
    run(BINARY, "generate", "--like", PUZZLES / "02-trees.hb", "--roster", "roster.csv", "--out", "v", folder=folder)
    for ending in ["html", "tex"]:
        run(BINARY, "sheet", "seven.hb", "-o", f"seven.{ending}", folder=folder)
        run(BINARY, "sheet", "v", "--answers", "-o", f"class-answers.{ending}", folder=folder)


def check_length(source: Path, pdf: Path) -> None:
    pages = int(re.findall(r"Pages: +(\d+)", run("pdfinfo", pdf, folder=pdf.parent))[0])
    assert pages <= MOST_PAGES.get(source.stem, pages), f"{source.name} takes {pages} pages"


def write_pages(folder: Path) -> None:
    for source in [*sorted(PUZZLES.rglob("*.hb")), AWKWARD]:
        for ending in ["html", "tex"]:
            run(BINARY, "sheet", source, "-o", f"{source.stem}.{ending}", folder=folder)
            run(BINARY, "sheet", source, "--key", "-o", f"{source.stem}-key.{ending}", folder=folder)
    run(BINARY, "sheet", AWKWARD, "--key", "--lang", "fr", "-o", "awkward-fr.tex", folder=folder)
    for ending in ["html", "tex"]:
        run(BINARY, "sheet", AWKWARD, "--full-rules", "-o", f"awkward-rules.{ending}", folder=folder)
        run(BINARY, "sheet", PUZZLES / "06-three-colours.hb", "--answers", "--notation", "latex",
            "-o", f"answers.{ending}", folder=folder)
    write_counted_pages(folder)
    dog = f"{PUZZLES}/03-fusion.hb#dog"
    (folder / "dog.html").write_text(run(BINARY, "explain", dog, "--format", "html", folder=folder))
    pictures = [run(BINARY, "draw", position, "--numbers", "--format", "tikz", folder=folder)
                for position in [dog, "g400", "b [loop(r)]5"]]
    preamble = r"\documentclass{article}\usepackage[T1]{fontenc}\usepackage{lmodern,tikz}\usepackage[french]{babel}"
    (folder / "tikz.tex").write_text("\n\n".join([preamble, r"\begin{document}", *pictures, r"\end{document}"]))

    run(BINARY, "grade", PUZZLES / "class/quiz.hb", PUZZLES / "class/answers.csv", "--reveal", "--out", "quiz",
        folder=folder)
    answer = " ".join(LITERALS)
    (folder / "class.csv").write_text(f"student,a.value,a.essay,b.build\n<b>1</b>,{'9' * 3000},{answer},{answer}\n")
    run(BINARY, "grade", AWKWARD, "class.csv", "--out", "awkward", folder=folder, codes=(3,))


def check_text(name: str, text: str) -> None:
    """Checks that the text in awkward.hb that looks like markup is shown exactly as it was typed."""
    if "awkward" in name and "report" not in name:
        missing = [literal for literal in LITERALS if literal not in text]
        assert not missing, f"{name} lost {missing}"


def check_page(browser: Browser, path: Path, name: str) -> None:
    context = browser.new_context(java_script_enabled=False, offline=True)
    page = context.new_page()
    requests: list[str] = []
    page.on("request", lambda request: requests.append(request.url))
    page.goto(path.as_uri())
    for width in [PHONE, DESK]:
        page.set_viewport_size({"width": width, "height": 800})
        faults = page.evaluate(FAULTS)
        assert not faults, f"{name} at {width} pixels: {set(faults)}"
    assert requests == [path.as_uri()], f"{name} asks for {requests}"
    check_text(name, page.inner_text("body"))
    if name == "awkward.html":
        above, below = (page.locator("mfrac > *").nth(n).bounding_box() for n in [0, 1])
        assert above and below and above["y"] < below["y"], "the fraction is not typeset"
    printed = path.with_suffix(".printed.pdf")
    page.pdf(path=printed, prefer_css_page_size=True)
    assert "(A4)" in run("pdfinfo", printed, folder=path.parent), f"{name} does not print on A4"
    check_length(path, printed)
    context.close()


def check_latex(path: Path) -> None:
    log = run("pdflatex", "-no-shell-escape", "-interaction=nonstopmode", "-halt-on-error", path, folder=path.parent)
    spills = [float(points) for points in re.findall(r"Overfull \\[hv]box \(([\d.]+)pt", log)]
    assert max(spills, default=0) < 5, f"{path.name} runs into its margins by {spills} points"
    check_length(path, path.with_suffix(".pdf"))
    check_text(path.name, run("pdftotext", path.with_suffix(".pdf"), "-", folder=path.parent))


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        write_pages(folder)
        pages, documents = sorted(folder.rglob("*.html")), sorted(folder.glob("*.tex"))
        assert {"quiz/report.html", "quiz/feedback/student-01.html"} <= {str(p.relative_to(folder)) for p in pages}
        with ThreadPoolExecutor(2) as pool:
            compiled = pool.map(check_latex, documents)
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
            for page in pages:
                check_page(browser, page, str(page.relative_to(folder)))
            list(compiled)
        print(f"{len(pages)} pages and {len(documents)} LaTeX documents are sound.")


if __name__ == "__main__":
    main()
