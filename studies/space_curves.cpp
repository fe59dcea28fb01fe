// The last two rows of McKinnon and Lovell's Table 1, which they define but don't test.
#include <fmt/format.h>

#include <locusfit/framework/threads.hpp>

#include "studies/bezier/chow.hpp"
#include "studies/bezier/defect_findings.hpp"

namespace locusfit::studies {
namespace {

/// The median distance of the corrected coordinates from those of any line, over σ.
Batched klein_distance(const std::vector<Scene>& scenes, std::string_view method, double sigma,
                       const Context& context) {
  const Hypersurface klein(klein_quadric());
  Groups distances(scenes.size());
  for_each_index(scenes.size(), [&](std::size_t s) {
    const auto noisy = scenes[s].noisy(sigma, noise_of(s, context));
    for (const Position& corrected : scenes[s].correct(method, noisy)) {
      const auto [value, gradient] = klein.value_and_gradient(corrected);
      distances[s].push_back(value / norm(gradient) / sigma);
    }
  });
  return median_of(distances, magnitude);
}

void add_klein_relation(Findings& findings, const Family& lines, const DefectPlan& plan,
                        const Context& context) {
  Table table{"space-curves-klein",
              {"degree", "equations", "sigma", "median_distance_over_sigma", "error"}};
  Figure figure{table.name,
                "How far the Sampson correction leaves a measured line from the Klein "
                "quadric, on which every real line lies."};
  std::array<std::vector<Measured>, 2> at_smallest;
  for (const char* title : {"the Chow form alone", "the Chow form and the Klein relation"}) {
    figure.panels.push_back(
        {title, "noise σ", "median distance from the Klein quadric / σ",
         log_x + log_y + "set key bottom right; set autoscale xfix; set yrange [1e-11:10]"});
  }
  for (const int degree : plan.degrees) {
    const std::vector<Scene> scenes = plan.scenes(lines, degree, context);
    for (const int i : {0, 1}) {
      Series series{fmt::format("degree {}", degree), "linespoints", degree - lowest_degree};
      for (const double sigma : plan.sigmas) {
        const Measured distance =
            measured(klein_distance(scenes, i == 0 ? chow_form_alone : "sampson", sigma, context));
        if (series.rows.empty()) at_smallest[i].push_back(distance);
        series.rows.push_back({sigma, distance.value});
        table.rows.push_back({degree, i + 1, sigma, distance.value, distance.error});
      }
      figure.panels[i].series.push_back(series);
    }
  }

  std::vector<Ruling> cases;
  for (const Measured& distance : at_smallest[0]) cases.push_back(between(distance, -0.01, 0.01));
  findings.claims.push_back(
      {"The correction (13), with the Chow form as its one equation, applies to a measured line "
       "(Table 1).",
       fmt::format("For σ = {}, the result's median distance from any real line, over σ, is {}. "
                   "With the Klein relation as a second equation it is {}.",
                   plan.sigmas.front(), rounded(at_smallest[0]), rounded(at_smallest[1])),
       "at the smallest σ that distance is below 0.01 σ.", overall(cases)});
  findings.figures.push_back(figure);
  findings.tables.push_back(table);
}

Claim first_order_metric(const std::vector<Defects>& all) {
  std::vector<Measured> errors;
  std::vector<Ruling> cases;
  for (const Defects& results : results_of(all, "sampson")) {
    errors.push_back(measured(results.distance_error.front()));
    cases.push_back(between(errors.back(), -0.01, 0.01));
  }
  return {"The Chow form gives an error metric for lines and for image points (section 4.2).",
          fmt::format("Median error of the Sampson distance, over σ, for σ = {}: {}.",
                      all[0].sigmas.front(), rounded(errors)),
          "at the smallest σ each is below 0.01.", overall(cases)};
}

Findings run(const DefectPlan& plan, const Context& context) {
  // A plugin's methods are compiled for the registered models, and the lines are not one.
  auto built_in = plan.methods;
  std::erase_if(built_in,
                [](const auto& method) { return method != "exact" && method != "sampson"; });
  const std::vector<Family> families{{"lines", line_scene, built_in},
                                     {"image points", image_scene, plan.methods}};
  const std::vector<Defects> all = measure_defects(families, plan, context);

  Findings findings;
  findings.method = fmt::format(
      "The paper defines these errors and tests its claims only on plane curves and surfaces; here "
      "they are put to space curves. For each degree, {} Bézier curves have control points uniform "
      "in [−1, 1]³. A line in a random direction passes through each of a curve's {} points. Its "
      "Plücker coordinates, of unit norm, are moved along the Chow form's normal within the Klein "
      "quadric, and corrected onto both by the built-in methods. The same points are also seen by "
      "a camera at distance 5, where the equation is the Chow form of each image point's ray.",
      plan.shapes, plan.points);
  findings.claims = {first_order_metric(all), linear_growth(all),
                     no_effect_of_degree(all, families), exact_control(all)};
  add_defects(findings, space_curves.name, all, plan);
  add_klein_relation(findings, families[0], plan, context);
  return findings;
}

Experiment plan(Options& options, const Registry& registry) {
  return std::bind_front(
      run, DefectPlan::read(options, registry, options.full_or_quick("200", "20"),
                            options.full_or_quick("1e-4,3e-4,0.001,0.003,0.01,0.03,0.1,0.3",
                                                  "1e-4,0.001,0.01,0.1")));
}

}  // namespace

const Study space_curves{"space-curves", "Space curves and their Chow forms", mckinnon_and_lovell,
                         plan};

}  // namespace locusfit::studies
