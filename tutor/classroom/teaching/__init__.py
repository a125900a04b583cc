"""What teachers and pupils do: roster, lessons, assignments, attempts, ratings and calibration."""
