"""A simulation as one HTML page that needs no other file, and runs no script."""

from html import escape

from bonepile.lab.charts import charts
from bonepile.lab.estimates import as_text
from bonepile.lab.findings import Findings, Measure
from bonepile.rules.words import title_of

_CSS = """
body { margin: 0; background: #f7f1df; color: #22302a; font: 16px/1.5 system-ui, sans-serif }
header { background: #14503a; color: #f7f1df }
header div, main { max-width: 68rem; margin: auto; padding: 1.5rem 1rem }
h1 { margin: 0 0 .5rem; font: 600 2rem/1.2 Georgia, serif }
h2 { margin: 0; font-size: 1.15rem }
p { margin: .25rem 0; overflow-wrap: anywhere }
main { display: grid; gap: 1rem; grid-template-columns: repeat(auto-fit, minmax(min(26rem, 100%), 1fr)) }
section { background: #fffdf7; border: 1px solid #ddd6c3; border-radius: 10px; padding: 1rem; min-width: 0; break-inside: avoid }
section p { color: #55625b; font-size: .9rem }
svg { display: block; width: 100%; height: auto }
svg text { font-family: system-ui, sans-serif !important }
.figures { grid-column: 1 / -1 }
.scroll { overflow-x: auto; margin: .5rem 0 }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; white-space: nowrap }
th, td { padding: .3rem .6rem; text-align: right; border-top: 1px solid #ebe5d3 }
thead th { border-top: 0 }
tr > :first-child { text-align: left; position: sticky; left: 0; background: #fffdf7 }
tbody th { font-weight: 500 }
.detail > * { border-top: 0; padding-top: 0; color: #55625b; font-weight: 400 }
.detail th { padding-left: 1.6rem }
small { color: #55625b }
@media (max-width: 40rem) {
  table { font-size: .85rem }
  th, td { padding: .3rem .35rem }
  tbody th { white-space: normal }
  small { display: block }
}
"""  # noqa: E501


def as_html(findings: Findings) -> str:
    job = findings.simulation
    game = str(title_of(job.game))
    title = f'{game}: what "{job.varied}" does' if job.varied else f"{game} in figures"
    about = [findings.run_text, f"Rules: {findings.rules_text}."]
    if job.varied:
        about.insert(0, str(job.rule_sets[0].declared()[job.varied].help))
    figures = "".join(
        f"<section><h2>{chart.title}</h2><p>{chart.caption}</p>"
        f'<div role="img" aria-label="Chart: {chart.title}">{chart.svg}</div></section>\n'
        for chart in charts(findings)
    )
    headings = "".join(f'<th scope="col">{escape(name)}</th>' for name in findings.names)
    return f"""<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{escape(title)}</title>
<style>{_CSS}</style>
<header><div><h1>{escape(title)}</h1>{"".join(f"<p>{escape(p)}</p>" for p in about)}</div></header>
<main>
{figures}<section class="figures"><h2>All figures</h2>
<div class="scroll" tabindex="0" role="region" aria-label="Table of all figures"><table>
<thead><tr><th scope="col">{job.varied or "Measure"}</th>{headings}</tr></thead>
<tbody>{"".join(map(_row, findings.measures().values()))}</tbody>
</table></div>
<p>{escape(findings.note)}</p></section>
</main>
</html>
"""


def _row(measure: Measure) -> str:
    cells = ""
    for estimate in measure.estimates.values():
        value, _, interval = as_text(estimate, measure.style).partition(" ")
        interval = interval.replace("+/- ", "&plusmn;").replace("-", "&ndash;")
        cells += f"<td>{value} <small>{interval}</small></td>" if interval else f"<td>{value}</td>"
    kind = ' class="detail"' if measure.label.startswith(" ") else ""
    return f'<tr{kind}><th scope="row">{escape(measure.label.strip())}</th>{cells}</tr>\n'
