#include "ui/terminal/terminal.h"

#include "base/error.h"
#include "ui/terminal/keyboard.h"
#include "ui/terminal/picture.h"

#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <termios.h>
#include <unistd.h>

#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"

/* These are let through only while waiting for a key, so none can cut a command short. */
static const int awaited[] = {SIGWINCH, SIGTSTP, SIGHUP, SIGTERM, SIGINT, SIGQUIT};
static const int crashes[] = {SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT, SIGTRAP};

/* Signal handlers take no argument of ours. */
static struct {
    SCREEN *curses;
    struct termios modes;
    sigset_t mask;
    struct sigaction on_crash[G_N_ELEMENTS(crashes)];
    char farewell[256]; /* what gives the terminal back, ready for a crash */
    GQueue typed_ahead; /* of Key */
    volatile sig_atomic_t resized, stopped, ended;
} terminal;

static void send_text(const char *text)
{
    ssize_t written G_GNUC_UNUSED = write(STDOUT_FILENO, text, strlen(text));
}

static void note_signal(int number)
{
    if (number == SIGWINCH)
        terminal.resized = 1;
    else if (number == SIGTSTP)
        terminal.stopped = 1;
    else
        terminal.ended = 1;
}

static void restore_crash_handlers(void)
{
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++)
        sigaction(crashes[i], &terminal.on_crash[i], NULL);
}

static void crash(int number)
{
    send_text(terminal.farewell);
    tcsetattr(STDIN_FILENO, TCSANOW, &terminal.modes);
    restore_crash_handlers();
    raise(number);
}

static void handle(int number, void (*handler)(int), struct sigaction *before)
{
    struct sigaction action = {.sa_handler = handler};

    sigemptyset(&action.sa_mask);
    sigaction(number, &action, before);
}

static void catch_signals(void)
{
    sigset_t held;

    sigemptyset(&held);
    for (size_t i = 0; i < G_N_ELEMENTS(awaited); i++) {
        sigaddset(&held, awaited[i]);
        handle(awaited[i], note_signal, NULL);
    }
    sigprocmask(SIG_BLOCK, &held, &terminal.mask);
    for (size_t i = 0; i < G_N_ELEMENTS(crashes); i++)
        handle(crashes[i], crash, &terminal.on_crash[i]);
}

static void release_signals(void)
{
    restore_crash_handlers();
    sigprocmask(SIG_SETMASK, &terminal.mask, NULL);
}

/* Readline reads the locale from the environment again, so it is set there too. */
static void take_locale(const char *name)
{
    if (setlocale(LC_CTYPE, name))
        g_setenv("LC_ALL", name, TRUE);
}

/* Where no locale was chosen, the terminal speaks UTF-8 all the same. LC_ALL=C, and a terminal from
 * before Unicode, get ASCII. */
static void choose_locale(void)
{
    const char *all = g_getenv("LC_ALL");
    const char *type = g_getenv("TERM");
    const char *name = setlocale(LC_CTYPE, "");

    if (type && g_str_has_prefix(type, "vt") && g_ascii_isdigit(type[2]))
        take_locale("C");
    else if (!name || (strcmp(name, "C") == 0 && !(all && *all)))
        take_locale("C.UTF-8");
}

static void write_farewell(void)
{
    static const char *const names[] = {"sgr0", "cnorm", "rmcup"};

    g_strlcpy(terminal.farewell, PASTE_MARKS_OFF, sizeof terminal.farewell);
    for (size_t i = 0; i < G_N_ELEMENTS(names); i++) {
        const char *sequence = tigetstr(names[i]);

        if (sequence && !strstr(sequence, "$<"))
            g_strlcat(terminal.farewell, sequence, sizeof terminal.farewell);
    }
}

static bool start_curses(void)
{
    use_env(FALSE);
    use_tioctl(TRUE);
    terminal.curses = newterm(NULL, stdout, stdin);
    if (terminal.curses && !tigetstr("cup")) {
        endwin();
        g_clear_pointer(&terminal.curses, delscreen);
    }
    return terminal.curses != NULL;
}

bool terminal_open(GError **error)
{
    if (!isatty(STDOUT_FILENO) || tcgetattr(STDIN_FILENO, &terminal.modes) != 0)
        return error_input(error, "the screen needs a terminal; give commands with -c or -f");
    choose_locale();
    catch_signals();
    if (!start_curses()) {
        release_signals();
        return error_input(error, "this terminal cannot show the screen; set TERM to its type, "
                                  "such as xterm-256color, or give commands with -c or -f");
    }
    write_farewell();
    picture_choose_colors();
    raw();
    noecho();
    nonl();
    typeahead(-1);
    keypad(stdscr, FALSE); /* so that the keypad sends what it shows, whatever ran before */
    /* Until it has once been suspended, ncurses makes a write() of every move of the cursor. */
    endwin();
    reset_prog_mode();
    send_text(PASTE_MARKS_ON);
    return true;
}

static void give_back(void)
{
    send_text(PASTE_MARKS_OFF);
    endwin();
}

static void key_free(void *key)
{
    g_free(((Key *)key)->pasted);
    g_free(key);
}

void terminal_close(void)
{
    g_queue_clear_full(&terminal.typed_ahead, key_free);
    give_back();
    g_clear_pointer(&terminal.curses, delscreen);
    release_signals();
}

void terminal_forget(void)
{
    struct winsize size;

    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0)
        resize_term(size.ws_row, size.ws_col);
    clearok(curscr, TRUE);
}

void terminal_suspend(void)
{
    sigset_t held;

    give_back();
    handle(SIGTSTP, SIG_DFL, NULL);
    sigprocmask(SIG_SETMASK, &terminal.mask, &held);
    kill(0, SIGTSTP);
    sigprocmask(SIG_SETMASK, &held, NULL);
    handle(SIGTSTP, note_signal, NULL);
    if (terminal.ended)
        return;
    refresh();
    send_text(PASTE_MARKS_ON);
    terminal_forget();
}

/* What a signal asked for, as a key; or K_NONE. */
static int answer_signals(void)
{
    if (terminal.ended)
        return K_GONE;
    if (!terminal.stopped && !terminal.resized)
        return K_NONE;
    if (terminal.stopped)
        terminal_suspend();
    terminal.stopped = terminal.resized = 0;
    terminal_forget();
    return K_RESIZE;
}

/* Lets the awaited signals through, and returns at the first of them or of the input. */
static void wait_for_input(int wait, Awaited *also)
{
    struct timespec limit = {wait / 1000, wait % 1000 * 1000000L};

    FD_SET(STDIN_FILENO, &also->reading);
    pselect(MAX(also->highest, STDIN_FILENO) + 1, &also->reading, &also->writing, NULL,
            wait < 0 ? NULL : &limit, &terminal.mask);
}

static void put_by(Key key)
{
    if (key.code != K_NONE)
        g_queue_push_tail(&terminal.typed_ahead, g_memdup2(&key, sizeof key));
}

bool terminal_has_key(void)
{
    if (terminal.typed_ahead.length == 0)
        put_by(keyboard_read());
    return terminal.typed_ahead.length > 0;
}

Key terminal_read(void)
{
    g_autofree Key *key = g_queue_pop_head(&terminal.typed_ahead);

    return *key;
}

void terminal_await(int wait, Awaited also)
{
    if (terminal_has_key())
        return;
    if (!terminal.ended && !terminal.stopped && !terminal.resized)
        wait_for_input(wait, &also);
    put_by((Key){.code = answer_signals()});
}

bool terminal_is_interrupted(void)
{
    wait_for_input(0, &(Awaited){0});
    for (Key key; !terminal.ended && (key = keyboard_read()).code != K_NONE;) {
        if (key.code == K_GONE)
            return true;
        if (key.code == K_ESC || key.code == K_CTRL('c')) {
            g_queue_clear_full(&terminal.typed_ahead, key_free);
            return true;
        }
        put_by(key);
    }
    return terminal.ended;
}
