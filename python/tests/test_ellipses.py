import cv2
import numpy as np
import pytest
from skimage.measure import EllipseModel

import locusfit
from shapes import ELLIPSE, ellipse

pytestmark = pytest.mark.parametrize("angle", [-1.5, -0.6, 0.01, 0.9, 1.5])


def test_opencv_fits_the_same_box(angle):
    shape = ELLIPSE | {"angle": angle}
    points = ellipse(shape=shape)
    box = cv2.fitEllipse(points.astype(np.float32))
    ours = locusfit.ellipse_to_opencv(locusfit.fit("ellipse", points))
    assert np.hstack(ours) == pytest.approx(np.hstack(box), abs=1e-3)
    for theirs in box, cv2.RotatedRect(*box):
        assert locusfit.ellipse_from_opencv(theirs) == pytest.approx(shape, abs=1e-3)


@pytest.mark.parametrize("lengths", [(300, 120), (120, 300)])
def test_what_opencv_draws_is_found_in_its_contour(angle, lengths):
    box = ((200, 180), lengths, round(np.degrees(angle)) + 180)
    image = cv2.ellipse(np.zeros((400, 400), np.uint8), box, 255, cv2.FILLED)
    (contour,), _ = cv2.findContours(image, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
    found, drawn = locusfit.fit("ellipse", contour).parameters, locusfit.ellipse_from_opencv(box)
    assert found == pytest.approx(drawn, abs=0.5)  # Half a pixel.
    assert found["angle"] == pytest.approx(drawn["angle"], abs=0.5 / 150)


def test_scikit_image_traces_the_same_ellipse(angle):
    shape = ELLIPSE | {"angle": angle}
    model = EllipseModel(*locusfit.ellipse_to_skimage(shape))
    assert model.residuals(ellipse(20, shape=shape)) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("axes", [(9, 4), (4, 9)])
def test_a_model_of_scikit_image_has_the_parameters_of_its_points(angle, axes):
    model = EllipseModel((5, 7), axes, angle + np.pi)
    fit = locusfit.fit("ellipse", model.predict_xy(np.arange(20)))
    assert locusfit.ellipse_from_skimage(model) == pytest.approx(fit.parameters)
