/**
 * Writes the results of a check or comparison as an HTML page, JUnit XML and Markdown. Names that come from users are
 * escaped in all three.
 */
@NullMarked
package spindrift.golden.review;

import org.jspecify.annotations.NullMarked;
