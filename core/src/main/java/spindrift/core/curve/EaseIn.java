package spindrift.core.curve;

import spindrift.core.math.Scalars;

/**
 * One of Penner's "in" easing functions from 0 to 1, from which the others are mirrored. Each has a closed-form
 * integral, because clocks are integrals of speeds.
 */
sealed interface EaseIn {
    double at(double fraction);

    /** Returns the integral from 0. */
    double integralTo(double fraction);

    /** Returns how far it goes below 0. */
    default double undershoot() {
        return 0;
    }

    /** A step from 0 to 1 at the very end. */
    record Step() implements EaseIn {
        @Override
        public double at(double fraction) {
            return fraction < 1 ? 0 : 1;
        }

        @Override
        public double integralTo(double fraction) {
            return 0;
        }
    }

    /** A power function. */
    record Power(int exponent) implements EaseIn {
        @Override
        public double at(double fraction) {
            return StrictMath.pow(fraction, exponent);
        }

        @Override
        public double integralTo(double fraction) {
            return fraction * at(fraction) / (exponent + 1);
        }
    }

    /** A quarter of a cosine's period. */
    record Sine() implements EaseIn {
        private static final double QUARTER = Math.PI / 2;

        @Override
        public double at(double fraction) {
            return 1 - StrictMath.cos(QUARTER * fraction);
        }

        @Override
        public double integralTo(double fraction) {
            return fraction - StrictMath.sin(QUARTER * fraction) / QUARTER;
        }
    }

    /** A quarter of a circle. */
    record Circle() implements EaseIn {
        @Override
        public double at(double fraction) {
            return 1 - Math.sqrt(1 - fraction * fraction);
        }

        @Override
        public double integralTo(double fraction) {
            return fraction - (fraction * Math.sqrt(1 - fraction * fraction) + StrictMath.asin(fraction)) / 2;
        }
    }

    /** A cubic that undershoots first. */
    record Back(double pull) implements EaseIn {
        static final Back WHOLE = new Back(1.70158);

        /** The variant for each half of an in-out easing, which then overshoots by the same amount. */
        static final Back HALF = new Back(1.70158 * 1.525);

        @Override
        public double at(double fraction) {
            return fraction * fraction * ((pull + 1) * fraction - pull);
        }

        @Override
        public double integralTo(double fraction) {
            return fraction * fraction * fraction * ((pull + 1) * fraction / 4 - pull / 3);
        }

        @Override
        public double undershoot() {
            return -at(2 * pull / (3 * (pull + 1)));
        }
    }

    /**
     * A cosine whose amplitude doubles ten times. The usual formula starts with a jump of up to 1/1024, which is 10 cm
     * in a move of 100 m, so that offset is faded out over the whole range.
     */
    record ExponentialCosine(double radians) implements EaseIn {
        static final ExponentialCosine EXPO = new ExponentialCosine(0);
        static final ExponentialCosine ELASTIC = new ExponentialCosine(Scalars.TAU / 0.3);
        static final ExponentialCosine HALF_ELASTIC = new ExponentialCosine(Scalars.TAU / 0.45);

        private static final double GROWTH = 10 * StrictMath.log(2);

        @Override
        public double at(double fraction) {
            return wave(fraction) - (1 - fraction) * wave(0);
        }

        @Override
        public double integralTo(double fraction) {
            return waveArea(fraction) - waveArea(0) - fraction * (1 - fraction / 2) * wave(0);
        }

        @Override
        public double undershoot() {
            return radians == 0
                    ? 0
                    : Math.abs(wave(0)) - wave(1 + (StrictMath.atan2(GROWTH, radians) - Math.PI) / radians);
        }

        private double wave(double fraction) {
            return StrictMath.exp(GROWTH * (fraction - 1)) * StrictMath.cos(radians * (fraction - 1));
        }

        private double waveArea(double fraction) {
            double phase = radians * (fraction - 1);
            return StrictMath.exp(GROWTH * (fraction - 1))
                    * (GROWTH * StrictMath.cos(phase) + radians * StrictMath.sin(phase))
                    / (GROWTH * GROWTH + radians * radians);
        }
    }

    /** A bouncing ball, reversed: three hops, each four times as high as the last, and half of a fourth. */
    record Bounce() implements EaseIn {
        /** The total duration, in units of the time that the last hop takes to reach its top. */
        private static final double LENGTH = 2.75;

        private static final double FIRST_HOP = 0.25;

        @Override
        public double at(double fraction) {
            double hop = hopAt(fraction);
            double since = LENGTH * fraction - (hop - FIRST_HOP);
            return since * (hop - since);
        }

        @Override
        public double integralTo(double fraction) {
            double hop = hopAt(fraction);
            double since = LENGTH * fraction - (hop - FIRST_HOP);
            double area = since * since * (hop / 2 - since / 3);
            for (double earlier = FIRST_HOP; earlier < hop; earlier *= 2) {
                area += earlier * earlier * earlier / 6;
            }
            return area / LENGTH;
        }

        /** Returns the duration of the current hop. Each is twice as long as the last. */
        private static double hopAt(double fraction) {
            double hop = FIRST_HOP;
            while (LENGTH * fraction > 2 * hop - FIRST_HOP) {
                hop *= 2;
            }
            return hop;
        }
    }
}
