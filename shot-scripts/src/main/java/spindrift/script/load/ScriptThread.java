package spindrift.script.load;

/**
 * Runs a script. Every loop and call of a script checks whether its thread is interrupted, and this one stays so even
 * if the script catches the exception. One that is stuck in a library is a daemon, and so holds nothing up.
 */
final class ScriptThread extends Thread {
    private volatile boolean stopped;

    ScriptThread(Runnable evaluation) {
        super(evaluation, "shot-script");
        setDaemon(true);
    }

    @Override
    public void interrupt() {
        stopped = true;
        super.interrupt();
    }

    @Override
    public boolean isInterrupted() {
        return stopped;
    }
}
