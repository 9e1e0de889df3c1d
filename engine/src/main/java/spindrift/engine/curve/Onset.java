package spindrift.engine.curve;

import spindrift.engine.math.Scalars;

/**
 * One of Penner's "in" easing functions from 0 to 1, from which the others are mirrored. Each has a closed-form
 * integral, because clocks are integrals of speeds.
 */
sealed interface Onset {
    double at(double share);

    /** Returns the integral from 0. */
    double areaTo(double share);

    /** Returns how far it goes below 0. */
    default double dip() {
        return 0;
    }

    /** A step from 0 to 1 at the very end. */
    record Step() implements Onset {
        @Override
        public double at(double share) {
            return share < 1 ? 0 : 1;
        }

        @Override
        public double areaTo(double share) {
            return 0;
        }
    }

    /** A power function. */
    record Power(int exponent) implements Onset {
        @Override
        public double at(double share) {
            return StrictMath.pow(share, exponent);
        }

        @Override
        public double areaTo(double share) {
            return share * at(share) / (exponent + 1);
        }
    }

    /** A quarter of a cosine's period. */
    record Sine() implements Onset {
        private static final double QUARTER = Math.PI / 2;

        @Override
        public double at(double share) {
            return 1 - StrictMath.cos(QUARTER * share);
        }

        @Override
        public double areaTo(double share) {
            return share - StrictMath.sin(QUARTER * share) / QUARTER;
        }
    }

    /** A quarter of a circle. */
    record Circle() implements Onset {
        @Override
        public double at(double share) {
            return 1 - Math.sqrt(1 - share * share);
        }

        @Override
        public double areaTo(double share) {
            return share - (share * Math.sqrt(1 - share * share) + StrictMath.asin(share)) / 2;
        }
    }

    /** A cubic that undershoots first. */
    record Back(double pull) implements Onset {
        static final Back WHOLE = new Back(1.70158);

        /** The variant for each half of an in-out easing, which then overshoots by the same amount. */
        static final Back HALF = new Back(1.70158 * 1.525);

        @Override
        public double at(double share) {
            return share * share * ((pull + 1) * share - pull);
        }

        @Override
        public double areaTo(double share) {
            return share * share * share * ((pull + 1) * share / 4 - pull / 3);
        }

        @Override
        public double dip() {
            return -at(2 * pull / (3 * (pull + 1)));
        }
    }

    /**
     * A cosine whose amplitude doubles ten times. The usual formula starts with a jump of up to 1/1024, which is 10 cm
     * in a move of 100 m, so that offset is faded out over the whole range.
     */
    record Ringing(double radians) implements Onset {
        static final Ringing EXPO = new Ringing(0);
        static final Ringing ELASTIC = new Ringing(Scalars.TAU / 0.3);
        static final Ringing HALF_ELASTIC = new Ringing(Scalars.TAU / 0.45);

        private static final double GROWTH = 10 * StrictMath.log(2);

        @Override
        public double at(double share) {
            return wave(share) - (1 - share) * wave(0);
        }

        @Override
        public double areaTo(double share) {
            return waveArea(share) - waveArea(0) - share * (1 - share / 2) * wave(0);
        }

        @Override
        public double dip() {
            return radians == 0
                    ? 0
                    : Math.abs(wave(0)) - wave(1 + (StrictMath.atan2(GROWTH, radians) - Math.PI) / radians);
        }

        private double wave(double share) {
            return StrictMath.exp(GROWTH * (share - 1)) * StrictMath.cos(radians * (share - 1));
        }

        private double waveArea(double share) {
            double phase = radians * (share - 1);
            return StrictMath.exp(GROWTH * (share - 1))
                    * (GROWTH * StrictMath.cos(phase) + radians * StrictMath.sin(phase))
                    / (GROWTH * GROWTH + radians * radians);
        }
    }

    /** A bouncing ball, reversed: three hops, each four times as high as the last, and half of a fourth. */
    record Bounce() implements Onset {
        /** The total duration, in units of the time that the last hop takes to reach its top. */
        private static final double LENGTH = 2.75;

        private static final double FIRST_HOP = 0.25;

        @Override
        public double at(double share) {
            double hop = hopAt(share);
            double since = LENGTH * share - (hop - FIRST_HOP);
            return since * (hop - since);
        }

        @Override
        public double areaTo(double share) {
            double hop = hopAt(share);
            double since = LENGTH * share - (hop - FIRST_HOP);
            double area = since * since * (hop / 2 - since / 3);
            for (double earlier = FIRST_HOP; earlier < hop; earlier *= 2) {
                area += earlier * earlier * earlier / 6;
            }
            return area / LENGTH;
        }

        /** Returns the duration of the current hop. Each is twice as long as the last. */
        private static double hopAt(double share) {
            double hop = FIRST_HOP;
            while (LENGTH * share > 2 * hop - FIRST_HOP) {
                hop *= 2;
            }
            return hop;
        }
    }
}
