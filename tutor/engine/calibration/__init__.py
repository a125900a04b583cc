"""From evidence to ranks and verdicts, and the fitting of that step to human ratings.

Judging needs only numpy. The modules that fit import scikit-learn or scipy, and nothing here imports them unasked.
"""

from tutor.engine.calibration.record import Calibration, CalibrationError, VerdictThresholds

__all__ = ["Calibration", "CalibrationError", "VerdictThresholds"]
