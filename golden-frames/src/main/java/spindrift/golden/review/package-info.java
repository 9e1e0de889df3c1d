/** The results of a check or a comparison, for people and for CI: a page, JUnit XML and Markdown.
 * Names come from users, and stay text in all three. */
@NullMarked
package spindrift.golden.review;

import org.jspecify.annotations.NullMarked;
