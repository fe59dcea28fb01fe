#include "studies/report/page.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace locusfit::studies {
namespace {

constexpr const char* head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>locusfit: reproductions</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #222; background: white;
       max-width: 62rem; margin: 2rem auto; padding: 0 1rem; overflow-wrap: break-word }
h2 { margin: 3rem 0 0; border-bottom: 2px solid #222 }
.scroll { overflow-x: auto }
.scroll td, .scroll th { padding: 0.1rem 0.4rem; font-size: 0.8rem }
.scroll td { white-space: nowrap }
table { border-collapse: collapse; margin: 1rem 0; font-size: 0.9rem; width: 100% }
th, td { padding: 0.3rem 0.6rem; border-bottom: 1px solid #ddd; text-align: left;
         vertical-align: top; font-variant-numeric: tabular-nums }
figure { margin: 2rem 0 }
img { width: 100% }
caption, figcaption, small { color: #555; font-size: 0.85rem; text-align: left }
.verdict { font-weight: 600; white-space: nowrap }
.holds { color: #00694d } .fails { color: #b03a00 } .partly { color: #7a5b00 }
</style>
<h1>Reproductions</h1>
)";

std::string escaped(std::string_view text) {
  std::string html;
  for (const char c : text) {
    const bool special = std::string_view("<>&\"'").contains(c);
    html += special ? fmt::format("&#{};", int{c}) : std::string(1, c);
  }
  return html;
}

/// As an image, an SVG can't run a script or clash with another's ids.
std::string data_url(std::string_view svg) {
  std::string url = "data:image/svg+xml,";
  for (const char c : svg) {
    const bool special = std::string_view("%#\"&<\t\r\n").contains(c);
    url += special ? fmt::format("%{:02X}", int{c}) : std::string(1, c);
  }
  return url;
}

std::string shown(const std::string& text) { return escaped(text); }
std::string shown(long long count) { return fmt::to_string(count); }
std::string shown(double number) { return std::isnan(number) ? "" : fmt::format("{:.4g}", number); }

std::string link(const std::string& file) {
  return fmt::format("<a href=\"{0}\">{0}</a>", escaped(file));
}

std::string html(const std::vector<Claim>& claims) {
  std::string text = "<table>\n<tr><th>Claim<th>Measured<th>Verdict\n";
  for (const Claim& claim : claims) {
    const std::string_view verdict = to_string(claim.ruling);
    text += fmt::format("<tr><td>{}<td>{}<br><small>Test: {}</small><td class=\"verdict {}\">{}\n",
                        escaped(claim.statement), escaped(claim.measured), escaped(claim.test),
                        verdict.substr(0, verdict.find(' ')), verdict);
  }
  return text + "</table>\n";
}

std::string html(const Figure& figure, const Drawing& drawing) {
  const std::string picture =
      drawing.svg.empty()
          ? fmt::format("<p>Not drawn: {}.</p>", escaped(drawing.problem))
          : fmt::format(R"(<img alt="{}" src="{}">)", escaped(figure.name), data_url(drawing.svg));
  return fmt::format("<figure>{}\n<figcaption>{} Script: {}</figcaption></figure>\n", picture,
                     escaped(figure.caption), link(figure.name + ".gp"));
}

std::string html(const Table& table) {
  std::string text = fmt::format("<div class=\"scroll\"><table><caption>{}</caption>\n<tr>",
                                 escaped(table.caption));
  for (std::string column : table.columns) {
    std::ranges::replace(column, '_', ' ');
    text += "<th>" + escaped(column);
  }
  for (const auto& row : table.rows) {
    text += "\n<tr>";
    for (const Cell& cell : row) {
      text += "<td>" + std::visit([](const auto& value) { return shown(value); }, cell.value);
    }
  }
  return text + "\n</table></div>\n";
}

std::string html(const Section& section) {
  const auto& [study, settings, findings, drawings] = section;
  std::string text = fmt::format("<h2 id=\"{}\">{}</h2>\n<p><small>{}</small>\n<p>{}\n{}",
                                 study.name, escaped(study.title), escaped(study.source),
                                 escaped(findings.method), html(findings.claims));
  for (std::size_t i = 0; i < drawings.size(); ++i) text += html(findings.figures[i], drawings[i]);

  std::vector<std::string> files, options;
  for (const Table& table : findings.tables) {
    if (!table.caption.empty()) text += html(table);
    files.push_back(link(table.name + ".csv"));
  }
  for (const auto& [key, value] : settings) {
    options.push_back(fmt::format("<code>{}={}</code>", escaped(key), escaped(value)));
  }
  return text + fmt::format("<p><small>Data: {}<br>Settings: {}</small>\n", fmt::join(files, ", "),
                            fmt::join(options, " "));
}

}  // namespace

std::string to_html(const std::vector<Section>& sections, std::uint64_t seed, bool quick) {
  std::string text = head;
  text += fmt::format(
      "<p>Made by locusfit {} with seed {}{}. Each verdict is computed from this run's numbers, by "
      "the test beside it. ± gives one standard error. A claim is <i>undecided</i> where the "
      "sampling error is too large to tell, or where the settings leave out what it needs.\n<ul>\n",
      version(), seed, quick ? ", in a <b>quick</b> run with small samples" : "");
  for (const Section& section : sections) {
    text += fmt::format("<li><a href=\"#{}\">{}</a>: {}\n", section.study.name,
                        escaped(section.study.title), count_rulings(section.findings.claims));
  }
  text += "</ul>\n";
  for (const Section& section : sections) text += html(section);
  return text + "</html>\n";
}

}  // namespace locusfit::studies
