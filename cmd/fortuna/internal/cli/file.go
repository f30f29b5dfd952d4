package cli

import (
	"cmp"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"syscall"

	"github.com/fortuna/fortuna/cmd/fortuna/internal/view"
)

// replaceFile writes a private file whole or not at all, so that a failed
// export never spoils an earlier one.
func (c *call) replaceFile(path string, write func(io.Writer) error) error {
	target := path
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		target = resolved
	}
	if within(target, filepath.Join(c.dir, "campaigns")) || within(target, filepath.Join(c.dir, "shared")) {
		return refused(c.lang.T("That is among the campaigns' own files.", "Этот путь ведёт к файлам самих кампаний."),
			c.lang.T("Choose another folder.", "Выберите другую папку."))
	}
	var file *os.File
	info, err := os.Stat(path)
	device := err == nil && !info.Mode().IsRegular()
	if device {
		file, err = os.OpenFile(path, os.O_WRONLY, 0)
	} else if file, err = os.CreateTemp(filepath.Dir(target), ".fortuna-export-*"); err == nil {
		defer func() { _ = os.Remove(file.Name()) }()
	}
	if err != nil {
		return c.fileError(path, err)
	}
	defer func() { _ = file.Close() }()
	out := &output{to: file, release: func() {}}
	if device {
		out.to, out.release = impatient{c.ctx, file}, c.release
	}
	if err := write(out); err != nil && out.err == nil {
		return err
	}
	if err = out.flush(); err == nil && !device {
		if err = cmp.Or(file.Sync(), file.Close()); err == nil {
			err = os.Rename(file.Name(), target)
		}
	}
	if err != nil {
		return c.fileError(path, err)
	}
	return nil
}

// within reports whether a file, which need not exist, lies somewhere under a folder.
func within(path, folder string) bool {
	wanted, err := os.Stat(folder)
	path, _ = filepath.Abs(path)
	for err == nil && path != filepath.Dir(path) {
		path = filepath.Dir(path)
		if found, missing := os.Stat(path); missing == nil && os.SameFile(found, wanted) {
			return true
		}
	}
	return false
}

// open opens a file that the user named, or standard input for "-".
func (c *call) open(path string) (io.ReadCloser, error) {
	if path == "-" && c.prompt {
		return nil, c.misuse("The prompt is reading standard input, so name a file.", "Стандартный ввод занят строкой ввода: укажите файл.")
	}
	if path == "-" {
		return interruptible(c.ctx, io.NopCloser(c.Stdin)), nil
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, c.fileError(path, err)
	}
	if info, err := file.Stat(); err == nil && info.IsDir() {
		return nil, c.fileError(path, errors.Join(syscall.EISDIR, file.Close()))
	} else if err == nil && !info.Mode().IsRegular() {
		return interruptible(c.ctx, file), nil
	}
	return file, nil
}

// fileError words a failure to read or write a file that the user named.
func (c *call) fileError(path string, err error) error {
	if isClosedPipe(err) || errors.Is(err, context.Canceled) {
		return err
	}
	l := c.lang
	why := view.Safe(err.Error())
	if e, ok := errors.AsType[*fs.PathError](err); ok {
		why = e.Err.Error()
	}
	switch {
	case errors.Is(err, fs.ErrNotExist):
		why = l.T("there is no such file or folder", "такого файла или папки нет")
	case errors.Is(err, fs.ErrPermission):
		why = l.T("permission is denied", "нет прав доступа")
	case errors.Is(err, syscall.EISDIR):
		why = l.T("it is a folder", "это папка")
	case errors.Is(err, syscall.ENOSPC):
		why = l.T("the disk is full", "на диске нет места")
	}
	return refused(l.F("Cannot use %s: %s.", "Не удаётся использовать %s: %s.", view.Safe(path), why), l.T("Check the path.", "Проверьте путь."))
}
