/** Writes results as an HTML page, JUnit XML and Markdown, with users' names escaped in all three. */
@NullMarked
package spindrift.golden.review;

import org.jspecify.annotations.NullMarked;
