/** The {@code voyage} command: records of the ships' simulation, saved voyages, and lockstep between processes. */
@NullMarked
package spindrift.cli.voyage;

import org.jspecify.annotations.NullMarked;
