//! Line plots, as SVG.

use plotters::prelude::*;

pub(super) type Line<'a> = (&'a str, Vec<(f64, f64)>);

const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(60, 60, 60),
];

pub(super) struct Axes<'a> {
    pub x: &'a str,
    pub y: &'a str,
    pub x_label: fn(&f64) -> String,
}

/// Draws `lines` as an SVG. `None` if there is nothing to draw.
pub(super) fn lines(axes: &Axes<'_>, lines: &[Line<'_>]) -> Option<String> {
    let points = lines.iter().flat_map(|(_, points)| points.iter().copied());
    let (right, top) = points.reduce(|(right, top), (x, y)| (right.max(x), top.max(y)))?;
    let mut svg = String::new();
    let area = SVGBackend::with_string(&mut svg, (860, 300)).into_drawing_area();
    let mut chart = ChartBuilder::on(&area)
        .margin(12)
        .margin_right(30)
        .x_label_area_size(44)
        .y_label_area_size(70)
        .build_cartesian_2d(0.0..right.max(1.0), 0.0..top.max(1.0) * 1.1)
        .ok()?;
    chart
        .configure_mesh()
        .max_light_lines(0)
        .bold_line_style(BLACK.mix(0.1))
        .label_style(("sans-serif", 16))
        .x_desc(axes.x)
        .y_desc(axes.y)
        .x_label_formatter(&axes.x_label)
        .y_label_formatter(&f64::to_string)
        .draw()
        .ok()?;
    for ((name, points), colour) in lines.iter().zip(COLOURS.into_iter().cycle()) {
        let style = colour.stroke_width(2);
        let drawn = chart.draw_series(LineSeries::new(points.iter().copied(), style)).ok()?;
        drawn.label(*name).legend(move |(x, y)| PathElement::new([(x, y), (x + 18, y)], style));
    }
    chart
        .configure_series_labels()
        .position(SeriesLabelPosition::UpperLeft)
        .label_font(("sans-serif", 16))
        .background_style(WHITE.mix(0.85))
        .draw()
        .ok()?;
    drop((chart, area));
    Some(svg)
}
