/* The folders of direct.h. On Windows, mkdir takes no mode. */
#ifndef CAMPO_MINADO_DIRECT_H
#define CAMPO_MINADO_DIRECT_H
#include <sys/stat.h>
#include <unistd.h>

#define mkdir(name, ...) mkdir(name, 0777)
#define _mkdir(name) mkdir(name)
#define _chdir chdir
#define _getcwd getcwd
#define _rmdir rmdir
#endif
