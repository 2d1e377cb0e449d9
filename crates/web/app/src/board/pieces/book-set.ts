export { default } from 'arts:book/wk,wq,wr,wb,wn,wp,bk,bq,br,bb,bn,bp';
