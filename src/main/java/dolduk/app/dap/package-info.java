/** The Debug Adapter Protocol, through which an editor drives the debugger and the shell. */
@NullMarked
package dolduk.app.dap;

import org.jspecify.annotations.NullMarked;
